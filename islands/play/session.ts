/**
 * What a player can do on /play: start, pause, restart, quit, and one game after another. It joins the screens to
 * the playthrough on show, its ticket and its saved game. play-loop.ts ticks it and brings the input.
 *
 * However a game stops, `SaveSlot.finish` ends it, and the outbox sends it from there.
 */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Assist } from "../../lib/assists/aid.ts";
import { isOver, playUntil, type StickSource } from "../../lib/engine/playthrough/playthrough.ts";
import { loadRuleset } from "../../lib/engine/rules/catalogue.ts";
import { UNTIMED } from "../../lib/engine/rules/game.ts";
import { shortenWait } from "../../lib/engine/rules/shorten-wait.ts";
import { isFinished, TICKS_PER_SECOND } from "../../lib/mod.ts";
import { GUEST } from "../../lib/players/browser/people.ts";
import { ApiError, type PendingRequest } from "../../lib/plumbing/browser/requests.ts";
import type { Action } from "../../lib/plumbing/browser/settings.ts";
import { type Controls, isDirection } from "../../lib/plumbing/input/controls.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import type { Speaker } from "../../lib/plumbing/sound/speaker.ts";
import { type SavedGame, unrankedCodeOf, whyUnranked } from "../../lib/runs/browser/saved-games.ts";
import { createTicketSupply, type TicketOutcome } from "../../lib/runs/browser/tickets.ts";
import { createScoreboard, type Scoreboard } from "../plumbing/scoreboard.ts";
import { type Screen, Screens } from "../plumbing/screens.ts";
import { createPageControls } from "../plumbing/wiring.ts";
import { createIntermissions, type Intermissions } from "./intermissions.ts";
import { ARCADE, type Presentation } from "./presentation.ts";
import { Ranking } from "./ranking.ts";
import { BROWSER_STORAGE, type GameStorage } from "./saved/game-storage.ts";
import { createSoloPlaythrough, SaveSlot, type SoloPlaythrough } from "./saved/save-slot.ts";
import { type CourseSetup, gameOptions, isSaved, isTestPlay, type Setup, todaysLink } from "./setup.ts";
import { loadVariant, type Variant } from "./variants/variant.ts";

/** How a game ended. `left` means that the player quit or restarted. */
export type Ending = "left" | "won" | "lost" | "timeUp";

export class Session {
  readonly screens: Screens = new Screens((screen) => this.#enter(screen));
  readonly screen: ReadonlySignal<Screen> = this.screens.current;
  readonly scoreboard: Scoreboard = createScoreboard();
  readonly controls: Controls = createPageControls((action) => this.#act(action));
  /** The assist that is on, once it has been fetched. */
  readonly assist: Signal<Assist | null> = signal(null);
  readonly sticks: StickSource = () => {
    const own = this.controls.takeStick();
    const assist = this.assist.peek();
    return assist ? assist.stick(own) : own;
  };
  readonly intermissions: Intermissions = createIntermissions();
  readonly ranking: Ranking;
  readonly variant: Signal<Variant | null> = signal(null);
  /** The request for the replay that a variant uses. */
  readonly awaited: Signal<PendingRequest<unknown> | null> = signal(null);
  /** When the playthrough on screen began, or 0 before there is one. */
  readonly #at = signal(0);
  /** The id of the person whose game is on screen. */
  readonly owner: ReadonlySignal<string> = computed(() =>
    this.saved()?.owner ?? this.#tryPlayer() ?? this.storage.person.value
  );
  /** Whether the game on screen is in the assisted league, or will be as soon as it moves. */
  readonly isAssisted: ReadonlySignal<boolean> = computed(() => {
    const saved = this.saved();
    const hasEnded = !!saved && saved.state !== "unfinished";
    return !!saved?.summary.assisted || (!hasEnded && !!this.assist.value);
  });
  /** The owner's best on this course, leaving out the game on screen. */
  readonly best: ReadonlySignal<number> = computed(() => {
    const { setup } = this;
    return isTestPlay(setup) ? 0 : this.storage.best(this.owner.value, setup, this.#at.value, this.isAssisted.value);
  });
  /** For the title screen: why the game cannot start, or where the last one went. */
  readonly problem: Signal<string> = signal("");
  /** For `data-phase`. */
  readonly phase: ReadonlySignal<string> = computed(() => {
    const screen = this.screen.value;
    const phase = this.scoreboard.phase.value;
    if (screen === "title" || screen === "starting") return "title";
    if (screen === "live" || phase === "won") return phase;
    return screen === "ended" ? "over" : "paused";
  });

  /** Whether the rules and any variant have arrived. Until then there is no playthrough. */
  loaded!: Promise<boolean>;
  playthrough!: SoloPlaythrough;
  /** Set while a playthrough that is saved is under way. */
  slot?: SaveSlot;
  #speaker!: Speaker;

  /** `exit` leaves the page, or the editor's test play. On the server, a session only renders the title screen. */
  constructor(
    readonly setup: Setup,
    readonly exit: () => void,
    readonly presentation: Presentation = ARCADE,
    private readonly storage: GameStorage = BROWSER_STORAGE,
    openTickets = createTicketSupply,
  ) {
    this.ranking = new Ranking(setup, openTickets);
  }

  open(speaker: Speaker): void {
    this.#speaker = speaker;
    this.#closeCardWithItsGame();
    this.ranking.prepare(() => this.screens.isOn("title"));
    this.loaded = this.#load().then(() => true, (error) => {
      this.problem.value = error instanceof ApiError ? error.message : t("play:notFetched");
      return false;
    });
  }

  /** Closes the result card if its saved game is deleted. It would otherwise mix two people's scores and streaks. */
  #closeCardWithItsGame(): void {
    let before = this.storage.games.peek();
    this.storage.games.subscribe((games) => {
      const at = this.#at.peek();
      const gone = games[at] ? undefined : before[at];
      before = games;
      if (!gone || !this.screens.isOn("ended")) return;
      if (gone.owner !== GUEST && !this.storage.isHere(gone.owner)) {
        this.problem.value = t("play:playerSignedOut");
      }
      this.#returnToTitle();
    });
  }

  protected loadVariant(): Promise<Variant | null> {
    return loadVariant(this);
  }

  async #load(): Promise<void> {
    await loadRuleset(gameOptions(this.setup));
    this.#show(this.#newPlaythrough());
    const variant = this.variant.value = await this.loadVariant();
    if (variant?.note) this.ranking.unranked.value = variant.note;
    if (variant?.takeOver) this.#show(this.#newPlaythrough());
  }

  /** Whether directions steer the hero now, rather than move around the page. */
  readonly isSteering = (): boolean => this.screens.isOn("starting", "live", "counting") && !this.#isHeldUp();

  /** Whether the title screen has a button for a start that is slow. */
  #isHeldUp(): boolean {
    return this.screens.isOn("starting") && !!(this.ranking.stopWaiting.value || this.awaited.value?.delay.value);
  }

  /** What is saved of the game on screen. */
  saved(): SavedGame | undefined {
    return this.storage.games.value[this.#at.value];
  }

  /** Whether the game on screen has ended, and will be sent once the guest gives a name. */
  waitsForName(): boolean {
    return this.saved()?.state === "queued" && this.owner.value === GUEST;
  }

  /** The unfinished game that whoever is playing left on this course, which the title screen offers to continue. */
  leftGame(): SavedGame | undefined {
    return this.storage.leftGame(this.setup);
  }

  /** Whether a new game can begin. If not, no button offers one. */
  canStart(): boolean {
    return true;
  }

  ending(): Ending {
    if (!isOver(this.playthrough)) return "left";
    const { phase, ticksLeft } = this.playthrough.game;
    if (phase === "won") return "won";
    return ticksLeft === UNTIMED ? "lost" : "timeUp";
  }

  #tryPlayer(): string | undefined {
    return isTestPlay(this.setup) ? undefined : this.setup.player?.id;
  }

  #enter(screen: Screen): void {
    if (screen === "live") return;
    const endingTunePlays = screen === "ended" && isFinished(this.playthrough.game);
    if (!endingTunePlays) this.#speaker.hush();
    if (screen !== "counting") this.controls.releaseAll();
  }

  #newPlaythrough(ticket?: TicketOutcome): SoloPlaythrough {
    const variant = this.variant.peek();
    const options = { ...gameOptions(this.setup), ...variant?.begin?.() };
    const playthrough = createSoloPlaythrough(options, this.sticks, ticket);
    playthrough.game = variant?.takeOver?.() ?? playthrough.game;
    // Nobody wants the whole opening tune between one try and the next.
    // Test play goes through the ticks that it skips, since a win there is sent to the server as a replay.
    if (isTestPlay(this.setup)) playUntil(playthrough, ({ wait }) => wait <= TICKS_PER_SECOND);
    else if (!isSaved(this.setup)) shortenWait(playthrough.game, TICKS_PER_SECOND);
    return playthrough;
  }

  #show(playthrough: SoloPlaythrough): void {
    this.playthrough = playthrough;
    this.#at.value = playthrough.at;
    this.scoreboard.update(playthrough.game);
  }

  /** Shows a playthrough that is to be played, and makes this page the one that writes its saved game. */
  #adopt(playthrough: SoloPlaythrough): void {
    this.#show(playthrough);
    this.problem.value = "";
    if (!isSaved(this.setup)) return;
    const person = this.#tryPlayer() ?? this.storage.readPerson();
    const writer = this.storage.openWriter(playthrough.at, { save: () => this.pause(), lost: () => this.#giveUp() });
    this.slot = new SaveSlot(this.setup as CourseSetup, playthrough, person, writer);
    this.slot.saveProgress();
  }

  #giveUp(): void {
    this.slot = undefined;
    this.problem.value = t("play:takenElsewhere");
    this.#returnToTitle();
    this.ranking.prepare(() => this.screens.isOn("title"));
  }

  #returnToTitle(): void {
    this.intermissions.skip();
    this.#show(this.#newPlaythrough());
    this.screens.goTo("title");
  }

  /** A ticket can run out, or a day end, while a game is paused. */
  #checkStillRanked(): void {
    if (!this.slot?.playthrough.ticket) return;
    const game = this.slot.snapshot();
    this.slot.playthrough.unranked = unrankedCodeOf(game);
    this.ranking.unranked.value = whyUnranked(game);
  }

  #finish(): void {
    this.#checkStillRanked();
    this.slot?.finish();
    this.slot = undefined;
  }

  /** The ticket for a game that begins now, or null to stay on the title screen, which then says why. */
  protected async takeTicket(isFromTitle: boolean): Promise<TicketOutcome | null> {
    const { ranking } = this;
    const ticket = await ranking.take(isFromTitle);
    const dayHasEnded = ranking.closed.peek() && (ranking.wasGranted || this.playthrough?.ticket);
    if (!dayHasEnded) return ticket;
    location.assign(todaysLink(this.setup));
    return null;
  }

  /** Starts a new game, and ends any that is on screen. */
  async start(): Promise<void> {
    const { screens } = this;
    if (screens.isOn("starting")) return;
    const isFromTitle = screens.isOn("title");
    this.#finish();
    screens.goTo("starting");
    this.#speaker.wake();
    this.intermissions.skip();
    if (!await this.loaded) return screens.goTo("title");
    this.problem.value = "";
    const ticket = await this.takeTicket(isFromTitle);
    if (!ticket) return this.#returnToTitle();
    this.#adopt(this.#newPlaythrough(ticket));
    if (this.playthrough.game.phase === "playing") screens.countIn();
    else screens.goTo("live");
  }

  #continue({ summary }: SavedGame): void {
    import("./saved/restoring.ts").then(
      ({ continueGame }) => continueGame(this, summary.at),
      () => this.problem.value = t("play:notFetched"),
    );
  }

  /** Ends the game that was left, and starts a new one in its place. */
  startAfresh(): void {
    const left = this.leftGame();
    if (left) this.storage.finishLeftGame(left.summary.at);
    this.start();
  }

  /** Continues a playthrough that another page saved. */
  playOn(playthrough: SoloPlaythrough, unranked: string): void {
    this.ranking.unranked.value = unranked;
    this.#adopt(playthrough);
    this.#speaker.wake();
    this.screens.countIn();
  }

  /** Shows the card of a playthrough that has ended. */
  showResult(playthrough: SoloPlaythrough, unranked: string): void {
    this.ranking.unranked.value = unranked;
    this.#show(playthrough);
    this.screens.goTo("ended");
  }

  /** Whether the game on screen is saved and has points, so that ending it is worth a thought and a card. */
  hasScore(): boolean {
    return !!this.slot && this.playthrough.game.score > 0;
  }

  quit(): void {
    if (this.hasScore()) return this.end();
    this.#finish();
    if (!this.screens.isOn("title", "starting")) this.#returnToTitle();
    this.exit();
  }

  /** One stray press does not end a game with points: the first pauses it, and the second restarts. */
  restart(): void {
    if (this.hasScore() && !this.screens.isOn("paused")) this.pause();
    else this.start();
  }

  pause(): void {
    if (!this.screens.isOn("live", "counting")) return;
    this.screens.goTo("paused");
    this.slot?.saveProgress();
  }

  resume(): void {
    if (!this.screens.isOn("paused")) return;
    this.#checkStillRanked();
    this.screens.countIn();
  }

  /** What Enter, the title screen's main button and a gamepad's Start do. */
  readonly proceed = (): void => {
    const { screens } = this;
    const left = screens.isOn("title") && this.leftGame();
    if (left) this.#continue(left);
    else if (screens.isOn("title", "ended")) this.start();
    else if (screens.isOn("live", "counting")) this.pause();
    else this.resume();
  };

  end(): void {
    this.#finish();
    this.screens.goTo("ended");
  }

  #act(action: Action): void {
    const { screens } = this;
    if (isDirection(action)) this.assist.peek()?.press(action);
    else if (action === "restart" && !screens.isOn("title", "starting")) this.restart();
    else if (action === "pause" && !screens.isOn("title", "ended")) this.proceed();
    else if (action === "rewind" && screens.isOn("ended") && this.variant.peek()?.rewind) screens.goTo("live");
  }
}
