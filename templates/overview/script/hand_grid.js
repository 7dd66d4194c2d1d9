// Choosing a starting hand in a grid. Its figures come from the tables under the grid.
for (const explorer of document.querySelectorAll(".explorer")) {
  const SIDE = 13;
  const findAll = (selector) => [...explorer.querySelectorAll(selector)];
  const buttons = findAll(".grid button");
  const result = explorer.querySelector(".chosen");

  /** A hand's figure in the grid, and then its chances, as they are written. */
  const figuresOf = (place) =>
    findAll(".by-hand tbody")
      .flatMap((body) => [...body.rows[place].querySelectorAll("td")])
      .map((cell) => cell.textContent.trim());

  const choose = (place) => {
    buttons.forEach((button, other) => {
      button.setAttribute("aria-pressed", other === place);
      // One stop for the Tab key, rather than 169.
      button.tabIndex = other === place ? 0 : -1;
    });
    const [figure, ...chances] = figuresOf(place);
    for (const name of findAll(".chosen-hand")) name.textContent = buttons[place].value;
    for (const number of findAll(".chosen-figure")) number.textContent = figure;
    findAll(".chosen tbody tr").forEach((line, index) => {
      line.cells[1].textContent = chances[index];
      line.querySelector(".bar").style.setProperty("--chance", chances[index]);
      line.classList.toggle("never", parseFloat(chances[index]) === 0);
    });
  };

  // Only for the keyboard: under a finger or a mouse the page must keep still.
  // The cell comes last, so it wins where the screen cannot hold both.
  const bringIntoView = (button) => {
    result.scrollIntoView({ block: "nearest" });
    button.scrollIntoView({ block: "nearest" });
  };

  buttons.forEach((button, place) => {
    const [row, column] = [Math.floor(place / SIDE), place % SIDE];
    const moves = {
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      Home: [row, 0],
      End: [row, SIDE - 1],
    };
    button.disabled = false;
    button.addEventListener("click", () => choose(place));
    button.addEventListener("keyup", (event) => {
      if (event.key === "Tab") bringIntoView(button);
    });
    button.addEventListener("keydown", (event) => {
      if (!(event.key in moves) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const [toRow, toColumn] = moves[event.key].map((index) => Math.max(0, Math.min(SIDE - 1, index)));
      const next = toRow * SIDE + toColumn;
      choose(next);
      buttons[next].focus({ preventScroll: true });
      bringIntoView(buttons[next]);
    });
  });
  choose(0);
  for (const part of findAll(".help, .readout")) part.hidden = false;
}
