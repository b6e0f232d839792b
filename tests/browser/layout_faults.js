// Run in a page that shows a table. Lists all that overlaps, is cut off or is too small.
async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)];
  // On the smallest screens a lesson keeps the heading for screen readers alone.
  const isSeen = (part) => getComputedStyle(part.closest("header") ?? part).clipPath === "none";
  const faults = [];

  const parts = all(`.plate, .slot, .slot > .badge, .tag, .backs, .wave, .centre-panel,
    .pass-note > *, .prompt > *, .held .card, .held-mark, h1, .broken, .table-tools button`)
    .filter(isSeen)
    .map((part) => ({
      name: `${part.getAttribute("class") ?? part.tagName} "${part.textContent}"`,
      // A seat's badge and tags lie on its own card, and the hand's cards on each other.
      owner: part.closest(".slot, .backs, .hand") ?? part,
      box: part.getBoundingClientRect(),
    }));
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const juts = (a, b) =>
    Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > 0.5;
  for (const [index, { name, owner, box }] of parts.entries()) {
    const room = owner.closest(".stage-frame, .table").getBoundingClientRect();
    if (juts(box, room)) faults.push(`${name} leaves the screen`);
    for (const other of parts.slice(0, index)) {
      if (other.owner !== owner && meet(box, other.box))
        faults.push(`${name} overlaps ${other.name}`);
    }
  }

  for (const card of all(".held")) {
    const { x, y, width, height } = card.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (Math.min(width, height) < 23.9 || !card.contains(hit))
      faults.push(`${card.ariaLabel} is hard to tap`);
  }
  for (const text of all(".plate-score, .table-titles p")) {
    const room = (text.closest(".plate") ?? text).clientWidth;
    if (text.scrollWidth > room) faults.push(`"${text.textContent}" is clipped`);
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  if (Number(all(".stage")[0].style.scale) < 1) faults.push("the type is too small");
  return faults;
};
