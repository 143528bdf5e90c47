import {
  forwardRef,
  useContext,
  useImperativeHandle,
  type AriaAttributes,
  type AriaRole,
  type ForwardedRef,
  type ReactNode,
} from 'react';
import type { Cell } from '../../domain/cells/index.ts';
import {
  LifeContext,
  useBoardProps,
  useLife,
  useLifeControls,
  useLifeStore,
  type LifeControls,
  type LifeProps,
} from '../../hooks/react/index.ts';
import { PlacementBar } from '../placing/PlacementBar.tsx';
import { TaskPanel } from '../tasks/TaskPanel.tsx';
import { AppearanceProvider, type AppearanceProps } from '../ui/AppearanceProvider.tsx';
import { classes } from '../ui/classes.ts';
import { Scope, type StyleProps } from '../ui/Scope.tsx';
import { BoardCornerContext, Coordinates, EditFromHere, ViewButtons } from './BoardButtons.tsx';
import { BoardCanvas } from './BoardCanvas.tsx';
import { BoardMessages, MessagesBesideContext, OutOfSightBanner } from './BoardMessages.tsx';
import { BackToView, MarkList } from './Direction.tsx';
import { LifeProvider } from './LifeProvider.tsx';
import { LateInspector, PlayButtons, type Extra } from './PlayButtons.tsx';

/** The props of `Board`. All are optional. `id`, `role`, and any `aria-` or `data-` attribute go on its root. */
export interface BoardProps extends LifeProps, AppearanceProps, StyleProps, AriaAttributes {
  id?: string;
  role?: AriaRole;
  /** Live. Whether the user can draw on generation 0. True by default. */
  editable?: boolean;
  /** Live. Whether the board shows its own buttons. True by default. */
  controls?: boolean;
  /** Live. Adds to its buttons: any of `step`, `generation` and `inspect`. With a task, the first two are the default. */
  show?: readonly Extra[];
  /** Live. Whether the board shows its task. True by default; turn it off to put a `TaskPanel` elsewhere. */
  taskPanel?: boolean;
  /** Live. Lets the plain wheel zoom, and any touch pan or draw. By default they scroll the page, and Ctrl + wheel zooms. */
  captureScroll?: boolean;
  /** Called when a cell is clicked, tapped or chosen with Enter, with its state before any edit that this makes. */
  onCellClick?: (cell: Cell) => void;
  /** Shown over the board. */
  children?: ReactNode;
}

/** A lone board keeps its view buttons out of the way until they are wanted. */
const SHOWN_ON_HOVER =
  'pt:opacity-0 pt:transition-opacity pt:group-focus-within:opacity-100 pt:group-hover:opacity-100 pt:pointer-coarse:opacity-100 pt:@max-[240px]:hidden pt:pointer-coarse:@max-[300px]:hidden';

/** Above the cells on a narrow board, where it makes way for the bar of a hovering piece, and beside them on a wide one. */
const TASK_PLACE =
  'pt:relative pt:row-[-4/-3] pt:max-h-[55cqh] pt:overflow-y-auto pt:bg-surface pt:@max-[560px]:border-b pt:@min-[560px]:col-[-3/-2] pt:@min-[560px]:row-[1/3] pt:@min-[560px]:max-h-none pt:@min-[560px]:w-[clamp(240px,32cqw,320px)] pt:@min-[560px]:border-r';

function rootAttributes(props: BoardProps) {
  const given = Object.entries(props).filter(([name]) => /^(id$|aria-|data-)/.test(name));
  // An element needs a role for its name to be read out.
  const isNamed = props['aria-label'] ?? props['aria-labelledby'];
  return { ...Object.fromEntries(given), role: props.role ?? (isNamed ? 'group' : undefined) };
}

function BoardView({
  alone,
  handle,
  ...props
}: BoardProps & { alone: boolean; handle: ForwardedRef<LifeControls> }) {
  const {
    editable = true,
    controls = true,
    captureScroll = false,
    show,
    taskPanel = true,
    onCellClick,
    className,
    style,
    children,
  } = props;
  const commands = useLifeControls();
  useImperativeHandle(handle, () => commands, [commands]);
  const fills = useLife(({ viewport }) => Boolean(props.cellSize ?? viewport.cellSize));
  const hasTask = useLife(({ doc }) => doc.task !== undefined);
  const isPlacing = useLife(({ floating }) => floating !== null && !floating.beneath);
  const extras = show ?? (hasTask ? ['step', 'generation'] : []);
  const inspects = extras.includes('inspect');
  const isInspecting = useLife(({ tool }) => inspects && tool === 'inspect');
  const pageCorner = useContext(BoardCornerContext);
  const corner = alone ? null : pageCorner;
  const messagesAreBeside = useContext(MessagesBesideContext) && !alone;

  return (
    <Scope
      {...rootAttributes(props)}
      className={classes(
        'petri-board pt:group pt:grid pt:grid-cols-1 pt:grid-rows-[minmax(0,1fr)_auto]',
        fills && 'petri-filling',
        hasTask && taskPanel && 'petri-with-task',
        className,
      )}
      style={style}
    >
      {taskPanel && <TaskPanel className={classes(TASK_PLACE, isPlacing && 'pt:@max-[560px]:hidden')} />}
      <BoardCanvas
        editable={editable || isInspecting}
        captureScroll={captureScroll}
        isPassive={!editable && !controls && !captureScroll && !onCellClick}
        fills={fills}
        onCellClick={onCellClick}
      />
      {/* On a board too small for a message, the buttons are cut off and the message's first lines stay in sight. */}
      <div className="pt:@container pt:pointer-events-none pt:absolute pt:inset-0 pt:col-[1/2] pt:row-[1/2] pt:flex pt:flex-col pt:items-center pt:justify-end pt:justify-end-safe pt:gap-2 pt:p-2 pt:pointer-coarse:gap-1 pt:pointer-coarse:p-1">
        {/* Messages come and go above the controls, which would otherwise move. */}
        {!messagesAreBeside && <BoardMessages />}
        {controls && <OutOfSightBanner />}
        <MarkList />
        <BackToView />
        {inspects && <LateInspector />}
        {children}
        <div className="pt:flex pt:w-full pt:flex-wrap pt:items-end pt:gap-[inherit] pt:empty:hidden">
          {corner}
          {controls && (
            <div
              className={classes(
                'pt:flex pt:min-w-0 pt:grow pt:items-end pt:gap-[inherit]',
                extras.length > 0 && 'pt:flex-wrap',
              )}
            >
              {(alone || show) && <PlayButtons extras={extras} />}
              {editable && <EditFromHere />}
              <div className="pt:flex pt:w-0 pt:grow pt:justify-end">
                <Coordinates />
              </div>
              <ViewButtons
                isCrowded={inspects}
                mayStand={messagesAreBeside && !show}
                className={alone ? SHOWN_ON_HOVER : undefined}
              />
            </div>
          )}
        </div>
      </div>
      <PlacementBar />
    </Scope>
  );
}

/** Inside a provider, the board's props act on the shared store. */
function JoinedProps(props: LifeProps) {
  useBoardProps(useLifeStore(), props, false);
  return null;
}

/**
 * A Game of Life board. It joins a surrounding `LifeProvider`, or else stands alone with a state of its own.
 * @example <Board pattern="bo$2bo$3o!" autoPlay />
 */
export const Board = forwardRef<LifeControls, BoardProps>(function Board(props, ref) {
  const alone = useContext(LifeContext) === null;
  const view = <BoardView {...props} alone={alone} handle={ref} />;
  if (alone) return <LifeProvider {...props}>{view}</LifeProvider>;
  return (
    <AppearanceProvider theme={props.theme} language={props.language}>
      <JoinedProps {...props} />
      {view}
    </AppearanceProvider>
  );
});
