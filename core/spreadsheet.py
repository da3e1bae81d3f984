"""Keep users' text from being evaluated when a CSV file is opened in a spreadsheet."""


def escape_formula(cell: object) -> object:
    """Prefix an apostrophe to a cell that a spreadsheet would evaluate as a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
