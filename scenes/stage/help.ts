/** A step of How to play. Its words are `help.<key>.title` and `help.<key>.text`. */
export interface HelpPage {
  readonly key: string;
  /** The file of its words, if that is not the game's own. */
  readonly words?: string;
  /** The URL of a picture three wide by two high. */
  readonly picture: string;
}
