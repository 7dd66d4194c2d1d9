// Searching, filtering and sorting the table of hands. The table itself is the data.
{
  const [form, search, level, found, table] =
    ["finder", "search", "level", "found", "all-hands"].map((id) => document.getElementById(id));
  const [CARDS, LEVEL, SECONDS, SOLUTION] = [0, 1, 2, 3];
  const hands = [...table.tBodies[0].rows].map((row, place) => {
    const cells = [...row.cells].map((cell) => cell.textContent.trim());
    return { row, place, cells, cards: cells[CARDS].split(" ").map(Number) };
  });
  const HAND_SIZE = 4;
  const ADVICE = "Type up to four cards, from 1 to 13 or A, T, J, Q and K, with spaces between: 3 3 8 8.";

  const copies = (cards, card) => cards.filter((other) => other === card).length;
  const holds = (cards, wanted) => wanted.every((card) => copies(cards, card) >= copies(wanted, card));
  const spell = (readings) => readings.map((cards) => cards.join(" ")).join(", or ");

  const hasLevel = (hand) => level.value === "" || hand.cells[LEVEL] === level.value;

  function describe(shown, wanted, passedOver) {
    const allHaveLevel = shown.every(hasLevel);
    const kind = `${allHaveLevel ? level.value : ""} ${shown.length === 1 ? "hand" : "hands"}`.trim();
    const holding = spell(wanted) && ` with ${spell(wanted)}`;
    const sentences = [`${shown.length === hands.length ? "All " : ""}${shown.length.toLocaleString("en")} ${kind}${holding}.`];
    if (!allHaveLevel) sentences.push("Four cards are shown whatever their level.");
    if (passedOver.length) sentences.push(`If you meant ${spell(passedOver)}, put spaces between the cards.`);
    return sentences.join(" ");
  }

  function filter() {
    const { readings = [], problem } = readCards(search.value);
    // 1234 is far more likely a whole hand than the three cards 12 3 4.
    const wholeHands = readings.filter((cards) => cards.length === HAND_SIZE);
    const wanted = wholeHands.length ? wholeHands : readings;
    const shown = [];
    for (const hand of hands) {
      // The level narrows a list. Whoever types a whole hand wants to see it.
      const isListed = wholeHands.length > 0 || hasLevel(hand);
      hand.row.hidden = !(isListed && wanted.some((reading) => holds(hand.cards, reading)));
      if (!hand.row.hidden) shown.push(hand);
    }
    const passedOver = readings.filter((reading) => !wanted.includes(reading));
    found.textContent = problem ? `${problem} ${ADVICE}` : describe(shown, wanted, passedOver);
    found.classList.toggle("refused", Boolean(problem));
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
