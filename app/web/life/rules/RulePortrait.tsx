import { Telescope } from 'lucide-react';
import { useMemo } from 'react';
import { plainRuleOf } from '../../../../domain/rules/index.ts';
import { useLife, useTranslate } from '../../../../hooks/react/index.ts';
import { PortraitDialog } from '../../../../components/search/index.ts';
import { Button } from '../../../../components/ui/index.ts';
import { searchAddress } from '../../shell/search-links.ts';

/** What lives in the board's rule, and the way on to a longer search. */
export default function RulePortrait({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const boardRule = useLife(({ doc }) => doc.start.rule);
  const rule = useMemo(() => plainRuleOf(boardRule), [boardRule]);
  const searchButton = (
    <Button icon={Telescope} onClick={() => location.assign(searchAddress(rule.notation))}>
      {t('Search for rarer objects')}
    </Button>
  );
  return <PortraitDialog rule={rule} searchButton={searchButton} onClose={onClose} />;
}
