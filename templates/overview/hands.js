// Searching, filtering and sorting the table of hands. The table itself is the data.
{
  const [form, search, level, found, table] =
    ["finder", "search", "level", "found", "all-hands"].map((id) => document.getElementById(id));
  const [CARDS, LEVEL, SECONDS, SOLUTION] = [0, 1, 2, 3];
  const hands = [...table.tBodies[0].rows].map((row, place) => {
    const cells = [...row.cells].map((cell) => cell.textContent.trim());
    return { row, place, cells, cards: cells[CARDS].split(" ").map(Number) };
  });
  const LETTERS = { a: 1, t: 10, j: 11, q: 12, k: 13 };

  // No card is above 13, so a larger number such as 8383 is cards run together.
  function readCards(text) {
    const words = text.normalize("NFKC").toLowerCase().match(/\d+|[^\s,;\-[\]cdhs♠-♧\ufe0e\ufe0f、]/gu) ?? [];
    return words
      .flatMap((word) => (Number(word) > 13 ? word.match(/10|\d/g) : [word]))
      .map((word) => LETTERS[word] ?? Number(word));
  }

  function filter() {
    const wanted = readCards(search.value);
    const copies = (cards, card) => cards.filter((other) => other === card).length;
    const isReadable = wanted.length <= 4 && wanted.every((card) => card >= 1 && card <= 13);
    let shown = 0;
    for (const { row, cards, cells } of hands) {
      const holds = isReadable && wanted.every((card) => copies(cards, card) >= copies(wanted, card));
      row.hidden = !holds || (level.value !== "" && cells[LEVEL] !== level.value);
      shown += !row.hidden;
    }
    const kind = `${level.value} ${shown === 1 ? "hand" : "hands"}`.trim();
    const holding = wanted.length ? ` with ${wanted.sort((a, b) => a - b).join(" ")}` : "";
    found.textContent = isReadable
      ? `${shown === hands.length ? "All " : ""}${shown.toLocaleString("en")} ${kind}${holding}.`
      : "No hands: type up to four cards, from 1 to 13 or A, J, Q and K.";
    table.parentElement.scrollTop = 0;
  }

  function sortBy(heading) {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const column = heading.cellIndex === LEVEL ? SECONDS : heading.cellIndex;
    const key = (hand) => (column === CARDS ? hand.place : Number(hand.cells[column]));
    // An unsolvable hand has no time, and comes last either way.
    const isBlank = (hand) => hand.cells[column] === "";
    hands.sort((a, b) => isBlank(a) - isBlank(b) || sign * (key(a) - key(b)) || a.place - b.place);
    // Emptied first: moving rows within a full table takes seconds.
    table.tBodies[0].replaceChildren();
    table.tBodies[0].append(...hands.map((hand) => hand.row));
    table.parentElement.scrollTop = 0;
  }

  for (const heading of table.tHead.rows[0].cells) {
    if (heading.cellIndex === SOLUTION) continue;
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.textContent = heading.textContent;
    button.addEventListener("click", () => sortBy(heading));
    heading.replaceChildren(button);
  }
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  // Going back to the page brings back what was typed, without an input event.
  addEventListener("pageshow", filter);
  form.hidden = false;
}
