import * as Radix from '@radix-ui/react-tooltip';
import { ExistingButton } from './ExistingButton.tsx';
import { TopLayer } from './TopLayer.tsx';

const PLACES = {
  above: { side: 'top' },
  'above-start': { side: 'top', align: 'start' },
  'above-end': { side: 'top', align: 'end' },
  below: { side: 'bottom' },
  'below-start': { side: 'bottom', align: 'start' },
  'below-end': { side: 'bottom', align: 'end' },
  right: { side: 'right' },
} as const;

/** Where the tooltip goes if there is room. */
export type TipPlace = keyof typeof PLACES;

interface TooltipProps {
  button: HTMLButtonElement;
  text: string;
  shortcut?: string;
  place: TipPlace;
  onClose: () => void;
}

/** Open for as long as it is rendered. It is fetched on first use, which keeps Radix out of a lone board. */
export default function Tooltip({ button, text, shortcut, place, onClose }: TooltipProps) {
  return (
    <Radix.Provider disableHoverableContent>
      <Radix.Root open onOpenChange={onClose}>
        <Radix.Trigger asChild>
          <ExistingButton button={button} />
        </Radix.Trigger>
        <TopLayer className="pt:pointer-events-none">
          <Radix.Content
            {...PLACES[place]}
            sideOffset={8}
            collisionPadding={4}
            className="pt:rounded-md pt:bg-ink pt:px-2 pt:py-1 pt:text-xs pt:font-medium pt:whitespace-pre pt:text-surface"
          >
            {shortcut ? `${text}  ·  ${shortcut}` : text}
          </Radix.Content>
        </TopLayer>
      </Radix.Root>
    </Radix.Provider>
  );
}
