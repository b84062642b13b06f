const sliders = [...document.querySelectorAll(".slider")];

for (const slider of sliders) {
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
  const side = choice.closest("fieldset").dataset.side;
  choice.addEventListener("change", () => {
    for (const slider of choice.closest(".viewer").querySelectorAll(".slider")) {
      slider.querySelectorAll("img").forEach((image, index) => {
        image.classList.toggle(side, index === Number(choice.value));
      });
      slider.querySelector(`.tag.${side}`).textContent = choice.parentNode.textContent;
    }
  });
}

const enlarge = (figure) => {
  for (const button of document.querySelectorAll(".enlarge")) {
    const own = button.closest("figure");
    button.setAttribute("aria-pressed", own.classList.toggle("enlarged", own === figure));
  }
};
for (const button of document.querySelectorAll(".enlarge")) {
  const figure = button.closest("figure");
  button.addEventListener("click", () => enlarge(figure.matches(".enlarged") ? null : figure));
}

// The arrow keys move the enlarged slider, or else the one last used, or else all that are in view.
const steered = () => {
  const enlarged = document.querySelector(".enlarged");
  if (enlarged) return enlarged.querySelectorAll(".slider");
  const inView = sliders.filter((slider) => {
    const box = slider.getBoundingClientRect();
    return box.bottom > 0 && box.top < innerHeight;
  });
  const used = inView.find((slider) => slider.parentNode.contains(document.activeElement));
  return used ? [used] : inView;
};
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") enlarge(null);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const elsewhere = event.altKey || event.ctrlKey || event.metaKey || event.target.closest(".scroll");
  if (!step || elsewhere) return;
  event.preventDefault();
  for (const slider of steered()) {
    const range = slider.querySelector("input");
    range.stepUp(event.shiftKey ? 10 * step : step);
    range.dispatchEvent(new Event("input"));
  }
});
