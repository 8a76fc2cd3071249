import { addUpTo } from './equation.js';
import type { Angle } from './figure.js';
import type { Application, Converse, Survey } from './library/index.js';
import { isExactly, LinearSystem } from './linear-system.js';
import { Relations } from './relations.js';

export interface Applicable {
  /** The applications whose needs can be met. */
  applications: Application[];
  /** The converses whose conditions are true. */
  converses: Converse[];
}

/** Everything that a figure and its givens imply, by any amount of algebra. */
export interface Consequences extends Applicable {
  system: LinearSystem;
}

/** The algebraic solver: eliminates over all equations, again after each fact that a converse adds. */
export function consequences(survey: Survey, givens: Readonly<Record<Angle, number>>): Consequences {
  const system = new LinearSystem(survey.topology.angles);
  const relations = new Relations(survey.stated);
  for (const [angle, value] of Object.entries(givens)) system.add(addUpTo(value, angle));
  for (const angle of survey.rightAngles) system.add(addUpTo(90, angle));

  const met = new Set<Application>();
  const proved = new Set<Converse>();
  const isReady = ({ needs = [] }: Application | Converse) => needs.every((need) => relations.holds(need));
  const settle = (admits: (application: Application) => boolean) => {
    for (let before = -1; before < proved.size;) {
      before = proved.size;
      for (const application of survey.applications) {
        if (met.has(application) || !isReady(application) || !admits(application)) continue;
        met.add(application);
        // Where it is true, the acute pair's equation follows from the triangle's sum.
        if (!application.rightAngle) system.add(application.equation);
      }
      for (const converse of survey.converses) {
        if (proved.has(converse) || !isReady(converse)) continue;
        if (converse.condition && !system.implies(converse.condition)) continue;
        proved.add(converse);
        relations.add(converse.gives);
      }
    }
  };
  // What some relation would rule out waits until the rest has had its chance to show that relation.
  settle(({ unless }) => !unless);
  settle(({ unless }) => !unless || !relations.holds(unless));
  return {
    system,
    applications: survey.applications.filter(
      (each) => met.has(each) && (!each.rightAngle || isExactly(system.angle(each.rightAngle), 90)),
    ),
    converses: survey.converses.filter((each) => proved.has(each)),
  };
}
