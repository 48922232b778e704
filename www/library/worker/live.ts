// A game's one live copy in this tab, which every screen that studies it shares.
import type { Notice, Study } from "../../../pkg/full/wuziqi";
import { covers, type Revision } from "../revision";
import type { Body, Command, Heading, Snapshot, Version, View } from "./types";
import { headingOf, rowOf, studyOf, withStep } from "./versions";

export class Live {
  readonly study: Study;
  heading: Heading;
  /** The name under which a page has it open, and writes its revisions. */
  writer?: string;
  /** The latest revision that needs no writing. */
  settled: Revision;
  private body: Body;
  private readonly base?: string;

  constructor({ heading, body }: Snapshot, base?: string) {
    this.study = studyOf({ body, base });
    this.heading = headingOf(heading);
    this.settled = heading.rev;
    this.body = body;
    this.base = base;
  }

  get isSettled(): boolean {
    return covers(this.settled, this.heading.rev);
  }

  get isLarge(): boolean {
    return typeof this.body !== "string";
  }

  edit(writer: string, { count, edit }: Command): Notice | undefined {
    const { study, heading, body } = this;
    const way = study.way();
    const { revision } = study;
    const notice = study.edit(edit);
    const confirmsRule = edit.kind === "rule" && !notice && heading.assumed?.includes("rule");
    if (study.revision === revision && !confirmsRule) return notice;

    const { [writer]: _, ...others } = heading.rev;
    this.heading = { ...heading, rev: { ...others, [writer]: count }, updated: Date.now() };
    this.heading.deleted = undefined;
    if (confirmsRule) this.heading.assumed = heading.assumed?.filter((what) => what !== "rule");
    this.body =
      typeof body === "string"
        ? study.save()
        : { ...body, steps: withStep(body.steps, { way, edit }) };
    return notice;
  }

  view(notice?: Notice): View {
    const view = this.study.view();
    const { assumed, report = null } = this.heading;
    return { ...view, row: { ...view.summary, assumed }, report, notice };
  }

  snapshot(): Snapshot {
    return { heading: this.heading, body: this.body };
  }

  /** A large game goes without a fingerprint, which would read its whole tree. */
  version(): Version {
    const print = this.isLarge ? undefined : this.study.fingerprint();
    return { row: rowOf(this.study, this.heading, print), body: this.body, base: this.base };
  }
}
