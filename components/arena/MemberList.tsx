import { Bot, User } from 'lucide-react';
import type { Member } from '../../domain/arena/index.ts';
import { useArena, useFigure, useTranslate } from '../../hooks/react/index.ts';
import { CAPTION } from '../ui/classes.ts';
import { describeRoom } from './lobby-parts.tsx';
import { playerColour } from './palette.ts';

function Group({
  title,
  icon: Icon,
  members,
}: {
  title: string;
  icon: typeof User;
  members: readonly Member[];
}) {
  const t = useTranslate();
  const figure = useFigure();
  const you = useArena((state) => state.you);
  if (members.length === 0) return null;
  function statusOf({ isAway, isBot, life }: Member) {
    if (isAway) return t('Reconnecting');
    if (life) return figure(life.score);
    return isBot ? t('Eaten') : t('Watching');
  }
  return (
    <section>
      <h3 className="pt:mb-1 pt:flex pt:items-center pt:gap-1.5 pt:font-semibold">
        <Icon size={16} aria-hidden />
        {title}
        <span className={CAPTION}>{members.length}</span>
      </h3>
      <ul aria-label={title} className="pt:grid pt:gap-x-3 pt:text-[13px] pt:sm:grid-cols-2">
        {members.map((member) => (
          <li
            key={member.player}
            aria-current={member.player === you || undefined}
            className="pt:flex pt:min-w-0 pt:items-center pt:gap-2 pt:rounded-md pt:px-1.5 pt:py-1 pt:aria-[current]:bg-accent-soft pt:aria-[current]:font-semibold"
          >
            <span
              className="pt:size-2 pt:shrink-0 pt:rounded-full"
              style={{ background: playerColour(member.player, you) }}
            />
            <bdi className="pt:truncate">{member.name}</bdi>
            <span className="pt:ml-auto pt:shrink-0">{statusOf(member)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Everyone in the room, in the order of their coming, so that the rows stay still. */
export function MemberList() {
  const t = useTranslate();
  const room = useArena((state) => state.room);
  const livingFood = useArena((state) => state.arena.settings.livingFood);
  if (!room) return null;
  return (
    <>
      <Group title={t('People')} icon={User} members={room.members.filter(({ isBot }) => !isBot)} />
      <Group title={t('Bots')} icon={Bot} members={room.members.filter(({ isBot }) => isBot)} />
      <p className={CAPTION}>{t(describeRoom({ difficulty: room.difficulty, livingFood }))}</p>
    </>
  );
}
