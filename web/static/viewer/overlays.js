/** Switch the overlay `key` of `scene` on or off. At most one heat map is on: they share colours. */
export function setOverlay(scene, key, isOn) {
  for (const button of scene.querySelectorAll("[data-toggles]")) {
    if (button.dataset.toggles === key) button.ariaPressed = String(isOn);
    else if (isOn && !scene.classList.contains("stack")) button.ariaPressed = "false";
    for (const element of scene.querySelectorAll("[data-overlay]")) {
      if (element.dataset.overlay === button.dataset.toggles) {
        element.hidden = button.ariaPressed !== "true";
      }
    }
  }
}

/** Return whether `scene` has the overlay `key`. */
export function hasOverlay(scene, key) {
  return [...scene.querySelectorAll("[data-toggles]")].some(
    ({ dataset }) => dataset.toggles === key,
  );
}

/** Connect the overlay buttons and the opacity sliders of all scenes of `viewer`. */
export function bindOverlayControls(viewer) {
  for (const button of viewer.querySelectorAll("[data-toggles]")) {
    button.addEventListener("click", () =>
      setOverlay(button.closest(".scene"), button.dataset.toggles, button.ariaPressed !== "true"),
    );
  }
  const sliders = viewer.querySelectorAll(".slider input");
  for (const slider of sliders) {
    const applyOpacity = () => {
      viewer.style.setProperty("--overlay", slider.value / 100);
      for (const other of sliders) other.value = slider.value;
    };
    slider.addEventListener("input", applyOpacity);
    // The user may have moved the slider before this module was loaded.
    if (slider.value !== slider.defaultValue) applyOpacity();
  }
}
