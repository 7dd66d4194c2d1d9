// Choosing a starting hand. Its figures come from the table under the grid.
{
  const SIDE = 13;
  const grid = document.getElementById("grid");
  const buttons = [...grid.children];
  const figures = document.getElementById("all-starts").tBodies[0].rows;
  const lines = document.querySelectorAll("#chosen tbody tr");

  function choose(place) {
    buttons.forEach((button, other) => {
      button.setAttribute("aria-pressed", other === place);
      // One stop for the Tab key, rather than 169.
      button.tabIndex = other === place ? 0 : -1;
    });
    const [hand, equity, ...chances] = [...figures[place].cells].map((cell) => cell.textContent.trim());
    document.getElementById("chosen-hand").textContent = hand;
    document.getElementById("chosen-equity").textContent = equity;
    lines.forEach((line, category) => {
      line.cells[1].textContent = chances[category];
      line.querySelector(".bar").style.setProperty("--chance", chances[category]);
    });
  }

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
    button.addEventListener("click", (event) => {
      choose(place);
      // On a phone the result lies below the grid. A key's click has no detail, and must keep its focus in view.
      const chosen = document.getElementById("chosen");
      if (event.detail > 0 && chosen.offsetTop > grid.offsetTop) chosen.scrollIntoView({ block: "nearest" });
    });
    button.addEventListener("keydown", (event) => {
      if (!(event.key in moves) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const [toRow, toColumn] = moves[event.key].map((index) => Math.max(0, Math.min(SIDE - 1, index)));
      choose(toRow * SIDE + toColumn);
      buttons[toRow * SIDE + toColumn].focus();
    });
  });
  choose(0);
  document.getElementById("grid-help").hidden = false;
}
