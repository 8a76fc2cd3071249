import { Link } from 'wouter-preact';
import crown from '../../../assets/art/medals/crown.svg';
import { Avatar, type Face } from '../../platform/ui/Avatar.js';
import './podium-steps.css';

export const PODIUM_PLACES = [1, 2, 3];

export interface Step {
  readonly person: Face;
  /** Equal figures stand equally high. */
  readonly place: number;
  readonly name: string;
  /** Written on the step, a line each. */
  readonly figures: readonly string[];
  readonly href?: string | undefined;
}

function Standing({ person, place, name, figures, href }: Step) {
  const figure = (
    <>
      {place === 1 && <img class="crown" src={crown} alt="" />}
      <Avatar id={person.id} name={person.name} />
      <bdi>{name}</bdi>
      <span class="step">
        <b>{place}</b>{' '}
        {figures.map((words) => (
          <small key={words}>{words}</small>
        ))}
      </span>
    </>
  );
  return <li data-place={place}>{href ? <Link href={href}>{figure}</Link> : <div>{figure}</div>}</li>;
}

const FreeStep = ({ place }: { place: number }) => (
  <li data-place={place} data-free aria-hidden="true">
    <div>
      <span class="avatar">?</span>
      <span class="step">
        <b>{place}</b>
      </span>
    </div>
  </li>
);

interface PodiumStepsProps {
  /** The best first. */
  readonly steps: readonly Step[];
  readonly label?: string;
  /** A step that nobody stands on waits for someone. */
  readonly showsFree?: boolean;
}

/** The first three, for a dark ground. */
export function PodiumSteps({ steps, label, showsFree }: PodiumStepsProps) {
  return (
    <ol class="podium-steps" aria-label={label}>
      {PODIUM_PLACES.map((place) => {
        const step = steps[place - 1];
        return step ? (
          <Standing key={step.person.id} {...step} />
        ) : (
          showsFree && <FreeStep key={place} place={place} />
        );
      })}
    </ol>
  );
}
