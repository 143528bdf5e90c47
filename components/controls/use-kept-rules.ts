import { useContext, useEffect, useState } from 'react';
import type { RuleFile } from '../../domain/rules/index.ts';
import { KeptRulesContext } from '../../hooks/react/index.ts';

/** The user's rule files. There are none at first, and none if they cannot be fetched. */
export function useKeptRules(): readonly RuleFile[] {
  const fetchRules = useContext(KeptRulesContext);
  const [files, setFiles] = useState<readonly RuleFile[]>([]);
  useEffect(() => void fetchRules?.().then(setFiles, () => {}), [fetchRules]);
  return files;
}
