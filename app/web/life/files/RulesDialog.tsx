import { Download, FolderOpen, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { finderAmong, ruleOf, type RuleFile } from '../../../../domain/rules/index.ts';
import { attempt } from '../../../../domain/text/index.ts';
import { useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { RuleQuestion } from '../../../../components/controls/index.ts';
import type { Problem } from '../../../../components/index.ts';
import { Button, CAPTION, Dialog, downloadAs } from '../../../../components/ui/index.ts';
import { TextBox } from '../common/TextBox.tsx';
import { deleteRule, myRules, useMyRules } from '../rules/my-rules.ts';
import { switchToRule, useAskedRule, useAwaitedRule } from '../rules/receive-rules.ts';
import { pickFile } from '../../shell/files.ts';
import { addRules } from './opening.ts';

function RuleRow({ file: { name, text }, onUse }: { file: RuleFile; onUse: () => void }) {
  const t = useTranslate();
  const [deleting, setDeleting] = useState(false);
  return (
    <li className="pt:flex pt:items-center pt:gap-1 pt:py-1">
      <span className="pt:min-w-0 pt:flex-1 pt:truncate" title={name}>
        {name}
      </span>
      {deleting ? (
        <Button small onClick={() => void deleteRule(name)}>
          {t('Delete for good')}
        </Button>
      ) : (
        <Button small aria-label={t('Use {name}', { name })} onClick={onUse}>
          {t('Use')}
        </Button>
      )}
      <Button
        variant="quiet"
        icon={Download}
        aria-label={t('Download {name}', { name })}
        onClick={() => downloadAs(`${name}.rule`, text)}
      />
      <Button
        variant="quiet"
        icon={Trash2}
        aria-label={t('Delete {name}', { name })}
        aria-pressed={deleting}
        onClick={() => setDeleting(!deleting)}
      />
    </li>
  );
}

/** Lists the user's rule files and takes new ones. While a pattern waits for its rule, it asks for that instead. */
export default function RulesDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const files = useMyRules();
  const awaited = useAwaitedRule();
  const asked = useAskedRule();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Problem>();
  useEffect(() => void myRules(), []);

  function close() {
    useAwaitedRule.setState(null, true);
    useAskedRule.setState(null, true);
    onClose();
  }

  function apply(name: string) {
    const rule = attempt(() => finderAmong(files)(name) ?? ruleOf(name));
    if (!rule.ok) return setProblem(rule.error);
    switchToRule(store, rule.value);
  }

  const add = (source: File | string) => void addRules(store, source).then(setProblem);
  return (
    <Dialog
      title={awaited ? t('This pattern needs a rule file') : t('My rules')}
      onClose={close}
      actions={
        <>
          <Button icon={FolderOpen} variant={text ? undefined : 'primary'} onClick={() => pickFile(add)}>
            {t('Choose a rule file…')}
          </Button>
          <Button variant={text ? 'primary' : undefined} disabled={!text.trim()} onClick={() => add(text)}>
            {t('Add the rule')}
          </Button>
        </>
      }
    >
      <p className="pt:wrap-anywhere pt:text-muted">
        {awaited
          ? t(
              'Petri does not have the rule {rule}. Choose, drop or paste {rule}.rule, and the pattern will open.',
              {
                rule: awaited.name,
              },
            )
          : t(
              'A .rule file defines a rule of up to 256 states. Those that you open are kept in this browser.',
            )}
      </p>
      {asked && (
        <RuleQuestion {...asked} onConfirm={() => switchToRule(store, asked.rule, true)} onCancel={close} />
      )}
      {!awaited && files.length > 0 && (
        <section>
          <h3 className={CAPTION}>{t('Kept rules')}</h3>
          <ul className="pt:divide-y">
            {files.map((file) => (
              <RuleRow key={file.name} file={file} onUse={() => apply(file.name)} />
            ))}
          </ul>
        </section>
      )}
      <TextBox
        label={t('Text of a rule file')}
        rows={5}
        placeholder={`@RULE ${awaited?.name ?? 'MyRule'}\n@TABLE\n…`}
        value={text}
        error={problem && t(problem.text)}
        onChange={({ target }) => {
          setText(target.value);
          setProblem(undefined);
        }}
      />
    </Dialog>
  );
}
