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
  let start = null;
  let dragging = false;
  slider.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    slider.setPointerCapture(event.pointerId);
    start = event;
    dragging = event.pointerType !== "touch";
    if (dragging) follow(event);
  });
  slider.addEventListener("pointermove", (event) => {
    if (!slider.hasPointerCapture(event.pointerId)) return;
    // A finger may be starting to scroll the page, and is followed only once it moves sideways.
    dragging ||= Math.abs(event.clientX - start.clientX) > 4 + Math.abs(event.clientY - start.clientY);
    if (dragging) follow(event);
  });
  slider.addEventListener("click", (event) => {
    if (event.target === range) return;
    follow(event);
    range.focus({ preventScroll: true });
  });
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
