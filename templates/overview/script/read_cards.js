// Reading the cards of the 24 game as people type them. It touches nothing on the page.
const readCards = (() => {
  const MOST_CARDS = 4;
  const HIGHEST_CARD = 13;
  const LETTERS = { a: 1, t: 10, j: 11, q: 12, k: 13 };
  const NAMES = /\b(?:ace|ten|jack|queen|king)\b/g;
  const SUIT_LETTERS = /(?<=[\datjqk])[cdhs]/g;
  const SEPARATORS = /[\s,;:./\\|+_\p{Dash}()[\]{}"'“”‘’、。・·♠-♧\ufe0e\ufe0f\p{Format}]+/u;
  // These would pass for cards if their signs were taken for separators.
  const NEGATIVE_OR_FRACTION = /(?<=^|[\s,;])(?:[-−]\d+|\d+[./]\d+)(?=$|[\s,;])/;

  /** The card that all of `text` spells, if any. */
  function cardOf(text) {
    if (/^[atjqk]$/.test(text)) return LETTERS[text];
    if (/^(?:0?[1-9]|1\d)$/.test(text) && Number(text) <= HIGHEST_CARD) return Number(text);
  }

  /** Every way to cut a word into at most `room` cards: 112 is 1 1 2, 1 12 or 11 2. */
  function cutsOf(word, room) {
    if (word === "") return [[]];
    if (room === 0 || word.startsWith("0")) return [];
    const cuts = [];
    for (const length of [1, 2]) {
      const card = length <= word.length && cardOf(word.slice(0, length));
      if (!card) continue;
      for (const rest of cutsOf(word.slice(length), room - 1)) cuts.push([card, ...rest]);
    }
    return cuts;
  }

  /** Whether a word that is no card can be several run together. In "3 8 14", 14 is one number. */
  function isRunTogether(word, isAlone) {
    if (/[^\datjqk]|(?<!1)0/.test(word)) return false;
    return /\D/.test(word) || word.length >= (isAlone ? 3 : 4);
  }

  /** Either `readings`, each a different sorted list of cards, or the `problem` with the text. */
  return function readCards(typed) {
    const text = typed.normalize("NFKC").toLowerCase().replace(NAMES, (name) => name[0]);
    const oddNumber = text.match(NEGATIVE_OR_FRACTION);
    if (oddNumber) return { problem: `“${oddNumber[0]}” is not a card.` };

    const words = text.replace(SUIT_LETTERS, " ").split(SEPARATORS).filter((word) => word !== "");
    let readings = [[]];
    for (const word of words) {
      const card = cardOf(word);
      if (!card && !isRunTogether(word, words.length === 1)) return { problem: `“${word}” is not a card.` };
      const cuts = card ? [[card]] : cutsOf(word, MOST_CARDS);
      readings = readings.flatMap((cards) => cuts.map((cut) => [...cards, ...cut]));
      readings = readings.filter((cards) => cards.length <= MOST_CARDS);
    }
    if (readings.length === 0) return { problem: "That is more than four cards." };

    for (const cards of readings) cards.sort((a, b) => a - b);
    return { readings: [...new Map(readings.map((cards) => [cards.join(), cards])).values()] };
  };
})();
