import { perObject } from "../collections.ts";
import { type ChangeName, CHANGES, OLDEST_RELEASE, type Timelines, TIMELINES } from "./facts.ts";

type ValueOf<Name extends keyof Timelines> = Timelines[Name]["steps"][number];

const stepsIn = perObject((steps: object) =>
  Object.entries(steps).map(([since, value]): [number, unknown] => [Number(since), value]),
);

const stepsOf = <Name extends keyof Timelines>(name: Name): [since: number, value: ValueOf<Name>][] =>
  stepsIn(TIMELINES[name].steps) as [number, ValueOf<Name>][];

export const releaseName = (release: number): string => `2.1.${release}`;

/**
 * The facts of one release. It notes which facts were asked for, and so knows how far back every answer
 * stays the same. Ask for a fact only once it matters, or a range of releases splits for nothing.
 */
export class Release {
  readonly number: number;
  /** The oldest release that would have given the same answers so far. */
  sameSince: number;

  /** Releases before `oldest` are of no interest. */
  constructor(number: number, oldest: number = OLDEST_RELEASE) {
    this.number = number;
    this.sameSince = oldest;
  }

  has(change: ChangeName): boolean {
    return this.#reached(CHANGES[change].since);
  }

  value<Name extends keyof Timelines>(name: Name): ValueOf<Name> {
    return this.history(name).at(-1) as ValueOf<Name>;
  }

  /** Every value that a timeline has had by this release. */
  history<Name extends keyof Timelines>(name: Name): ValueOf<Name>[] {
    return stepsOf(name)
      .filter(([since]) => this.#reached(since))
      .map(([, value]) => value);
  }

  /** Whether this release has the newest step that fits. With no such step, every release counts as having it. */
  hasStep<Name extends keyof Timelines>(name: Name, fits: (value: ValueOf<Name>) => boolean): boolean {
    const step = stepsOf(name).findLast(([, value]) => fits(value));
    return step === undefined || this.#reached(step[0]);
  }

  /** Computes a value, where a fact counts as asked for only if it changes the value's `essence`. */
  settle<Value>(compute: (release: Release) => Value, essence: (value: Value) => string): Value {
    let probe = new Release(this.number);
    const value = compute(probe);
    while (probe.sameSince > this.sameSince) {
      const older = new Release(probe.sameSince - 1);
      if (essence(compute(older)) !== essence(value)) break;
      probe = older;
    }
    this.#reached(probe.sameSince);
    return value;
  }

  #reached(since: number): boolean {
    if (since > this.number) return false;
    this.sameSince = Math.max(this.sameSince, since);
    return true;
  }
}
