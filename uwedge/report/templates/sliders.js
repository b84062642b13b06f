for (const slider of document.querySelectorAll(".slider")) {
  // The range input takes the keyboard. Pointers go to the picture, so a drag can start anywhere.
  const range = slider.querySelector("input");
  const show = () => slider.style.setProperty("--at", `${range.value}%`);
  const follow = (event) => {
    const box = slider.getBoundingClientRect();
    range.value = (100 * (event.clientX - box.left)) / box.width;
    show();
  };
  range.addEventListener("input", show);
  slider.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    slider.setPointerCapture(event.pointerId);
    // A finger may be starting to scroll the page, and is followed only once it moves sideways.
    if (event.pointerType !== "touch") follow(event);
  });
  for (const name of ["pointermove", "pointerup"]) {
    slider.addEventListener(name, (event) => {
      if (slider.hasPointerCapture(event.pointerId)) follow(event);
    });
  }
  slider.addEventListener("click", () => range.focus({ preventScroll: true }));
}

for (const choice of document.querySelectorAll(".sides input")) {
  choice.addEventListener("change", () => {
    for (const slider of document.querySelectorAll(".slider")) {
      slider.querySelectorAll("img").forEach((image, index) => {
        image.classList.toggle(choice.name, index === Number(choice.value));
      });
      slider.querySelector(`.tag.${choice.name}`).textContent = choice.parentNode.textContent;
    }
  });
}
