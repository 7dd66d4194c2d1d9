// An answer that follows some fields: it asks again when they change, shows progress, and puts errors in their place.
import { Asker, Refusal } from "./asker.js";
import { button, div, el, fill, note, type Child } from "./dom.js";
import type { Field } from "./field.js";

/** Long enough for the next key of a word. */
const PAUSE_MS = 120;

/** Work that is done sooner shows no progress. */
const PATIENCE_MS = 300;

/** One of the page's four parts. */
export interface Part {
  /** Its name in the address. */
  name: string;
  title: string;
  element: HTMLElement;
  /** What the address holds. */
  fields: Field[];
  /** Brings all that it shows into line with the fields. */
  update: () => void;
}

export class Panel {
  private readonly output = el("div", { class: "output", tabindex: "-1" });
  private readonly remarks = el("ul", { class: "remarks" });
  private readonly progress = el("progress", { "aria-label": "Progress" });
  private readonly status = el("span", { role: "status" });
  private readonly toggle = button("", () => (this.asker ? this.stop() : void this.retry()));
  private readonly bar = div("buttons", this.toggle, this.progress, this.status);
  readonly element = div("panel", this.bar, this.remarks, this.output);

  private asker?: Asker;
  private timer?: number;
  private retry: () => Promise<void> = () => Promise.resolve();
  private lastInputs?: string;
  private lastError?: { message: string; field: Field };

  /** An error that names none of the `fields` stands beside the one last changed, or else the first. */
  constructor(
    private readonly fields: Field[],
    private readonly answer: (asker: Asker) => Promise<Child[]>,
  ) {
    this.bar.hidden = true;
  }

  /** Asks again, if the fields or the `others` that the answer depends on have changed, and says whether they had. */
  update(...others: unknown[]): boolean {
    const inputs = JSON.stringify([this.fields.map((field) => field.given), others]);
    if (inputs === this.lastInputs) return false;
    this.lastInputs = inputs;
    void this.run(async (asker) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (asker.isStopped) return;
      const empty = this.fields.find((field) => field.isShown && field.isNeeded && field.given === undefined);
      if (empty) throw new Refusal("a value is missing", empty.option);
      this.show(asker, await this.answer(asker));
    }, true);
    return true;
  }

  /** A button for more work on the answer that is shown, such as saving it. */
  action(label: string, work: (asker: Asker) => Promise<void>): HTMLButtonElement {
    return button(label, () => void this.run(work, false));
  }

  private show(asker: Asker, answer: Child[]) {
    if (asker.isStopped) return;
    fill(this.output, answer);
    fill(
      this.remarks,
      [...asker.remarks].map((remark) => el("li", {}, remark)),
    );
  }

  private async run(work: (asker: Asker) => Promise<void>, replacesAnswer: boolean) {
    const shown = this.fields.filter((field) => field.isShown);
    const labels = Object.fromEntries(shown.map((field) => [field.option, `“${field.label}”`]));
    const asker = new Asker(labels, (share) => (this.progress.value = share));
    this.begin(asker, replacesAnswer);
    this.retry = () => this.run(work, replacesAnswer);
    try {
      await work(asker);
      if (asker.isStopped) return;
      this.end();
      this.setError();
    } catch (error) {
      if (asker.isStopped) return;
      if (error instanceof Refusal) {
        if (replacesAnswer) this.show(asker, [note("Mend the marked field for an answer.")]);
        this.end();
        this.setError(error);
      } else {
        if (replacesAnswer) this.show(asker, []);
        this.end(error instanceof Error ? error.message : String(error));
        this.setError();
      }
    }
  }

  private begin(asker: Asker, replacesAnswer: boolean) {
    this.asker?.stop();
    this.asker = asker;
    this.element.setAttribute("aria-busy", "true");
    // The buttons of an old answer would save something other than what the fields say.
    this.output.inert = replacesAnswer;
    this.progress.removeAttribute("value");
    clearTimeout(this.timer);
    const showProgress = () => {
      this.showBar("Stop", "Working…");
      this.output.classList.toggle("is-stale", replacesAnswer);
      this.lastError?.field.setError(this);
      if (this.lastError && replacesAnswer) this.output.replaceChildren();
    };
    if (this.bar.hidden) this.timer = setTimeout(showProgress, PATIENCE_MS);
    else showProgress();
  }

  /** With a `reason`, the work did not finish, and may be tried again. */
  private end(reason?: string) {
    clearTimeout(this.timer);
    this.asker = undefined;
    this.element.removeAttribute("aria-busy");
    this.output.inert = false;
    this.output.classList.remove("is-stale");
    if (reason === undefined && document.activeElement === this.toggle) this.output.focus({ preventScroll: true });
    if (reason === undefined) this.bar.hidden = true;
    else this.showBar("Try again", reason);
  }

  private showBar(action: string, status: string) {
    this.bar.hidden = false;
    this.progress.hidden = this.asker === undefined;
    this.toggle.textContent = action;
    this.status.textContent = status;
  }

  private stop() {
    this.asker?.stop();
    if (this.output.inert) for (const stale of [this.output, this.remarks]) stale.replaceChildren();
    this.end("Stopped.");
    this.setError();
  }

  private setError(refusal?: Refusal) {
    const field = refusal && this.fieldToBlame(refusal);
    if (this.lastError?.field !== field) this.lastError?.field.setError(this);
    this.lastError = refusal && field && { message: refusal.message, field };
    field?.setError(this, refusal?.message.replace(`“${field.label}”: `, ""));
  }

  private fieldToBlame({ message, option }: Refusal): Field | undefined {
    const shown = this.fields.filter((field) => field.isShown);
    const named = shown.find((field) => field.option === option);
    if (named) return named;
    if (message === this.lastError?.message && this.lastError.field.isShown) return this.lastError.field;
    return shown.sort((a, b) => b.editedAt - a.editedAt)[0];
  }
}
