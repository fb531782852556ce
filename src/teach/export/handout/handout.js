// Shows one section at a time. Without this the page is one long sheet, and works just as well.
"use strict";

const sections = [...document.querySelectorAll("section")];
const links = [...document.querySelectorAll("#contents a")];
const contents = document.querySelector("#contents");
const pager = document.querySelector("footer");
const [back, next] = pager.querySelectorAll("button");
let current = 0;

// A browser builds every picture in the page, seen or not, which for a long deck takes many seconds.
const pictures = [...document.querySelectorAll(".picture")].map((frame) => ({
  frame,
  section: frame.closest("section"),
  drawings: [...frame.children],
}));

function keepPictures(isWanted) {
  for (const { frame, section, drawings } of pictures) {
    if (!isWanted(section)) frame.replaceChildren();
    else if (!frame.firstChild) frame.append(...drawings);
  }
}

function show(index) {
  current = index;
  keepPictures((section) => section === sections[index]);
  sections.forEach((section, i) => section.classList.toggle("away", i !== index));
  links.forEach((link, i) => link.setAttribute("aria-current", i === index ? "page" : "false"));
  back.disabled = index === 0;
  next.disabled = index === sections.length - 1;
  pager.querySelector("output").value = `${index + 1} / ${sections.length}`;
  pager.style.setProperty("--progress", `${(100 * (index + 1)) / sections.length}%`);
  contents.open = false;
}

function turnTo(index) {
  if (!sections[index]) return;
  show(index);
  sections[index].focus({ preventScroll: true });
  scrollTo(0, 0);
  // So that reloading keeps the place. Some viewers of attachments refuse it.
  try {
    history.replaceState(null, "", `#${sections[index].id}`);
  } catch {}
}

function findLinkedSection() {
  return Math.max(sections.findIndex((section) => `#${section.id}` === location.hash), 0);
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.key === "ArrowLeft") turnTo(current - 1);
  if (event.key === "ArrowRight") turnTo(current + 1);
  if (event.key === "Escape") contents.open = false;
}

// A right choice may unfold the next step. Whatever is unfolded is brought into sight.
function onToggle({ target }) {
  if (!target.open) return;
  if (target.matches(".leads-on")) target.closest(".scene").nextElementSibling.open = true;
  else target.scrollIntoView({ block: "nearest" });
}

document.querySelector("main").addEventListener("toggle", onToggle, true);

if (sections.length > 1) {
  back.addEventListener("click", () => turnTo(current - 1));
  next.addEventListener("click", () => turnTo(current + 1));
  links.forEach((link, i) =>
    link.addEventListener("click", (event) => {
      event.preventDefault();
      turnTo(i);
    }),
  );
  addEventListener("keydown", onKey);
  addEventListener("hashchange", () => turnTo(findLinkedSection()));
  addEventListener("beforeprint", () => keepPictures(() => true));
  document.body.classList.add("paged");
  pager.hidden = false;
  show(findLinkedSection());
}
