"""A disjoint-set (union-find) structure for grouping transitively linked items."""


class UnionFind:
    """Disjoint sets of the integers in `range(size)`. A set's root is its smallest member."""

    def __init__(self, size: int) -> None:
        self._parents = list(range(size))

    def find(self, member: int) -> int:
        """Return the root of the set that contains `member`."""
        parents = self._parents
        while parents[member] != member:
            parents[member] = parents[parents[member]]
            member = parents[member]
        return member

    def union(self, first: int, second: int) -> None:
        """Merge the sets that contain `first` and `second`."""
        smaller_root, larger_root = sorted((self.find(first), self.find(second)))
        self._parents[larger_root] = smaller_root
