import { useTranslate } from '../../../hooks/react/index.ts';
import { CoresButton } from '../../../components/search/index.ts';
import { Page } from '../shell/Page.tsx';
import { QuestionForm } from './QuestionForm.tsx';
import { Results } from './Results.tsx';
import { setCores, useSession } from './session.ts';
import { Welcome } from './Welcome.tsx';

function View() {
  const search = useSession((session) => session.search);
  const visit = useSession((session) => session.visit);
  return search ? <Results key={visit} search={search} /> : <Welcome />;
}

export function FindPage() {
  const t = useTranslate();
  const cores = useSession((session) => session.cores);
  return (
    <Page
      current="find"
      title={t('Petri: find a pattern')}
      header={<CoresButton cores={cores} tipAt="below-end" onChange={setCores} />}
    >
      <div className="pt:min-h-0 pt:flex-1 pt:overflow-y-auto pt:md:flex">
        <div className="pt:min-w-0 pt:flex-1 pt:md:overflow-y-auto">
          <div className="pt:mx-auto pt:flex pt:max-w-4xl pt:flex-col pt:gap-4 pt:p-4 pt:md:p-7">
            <View />
          </div>
        </div>
        <div className="pt:shrink-0 pt:scroll-pb-20 pt:p-4 pt:max-md:border-t pt:md:w-84 pt:md:overflow-y-auto pt:md:border-l pt:md:pb-0">
          <QuestionForm />
        </div>
      </div>
    </Page>
  );
}
