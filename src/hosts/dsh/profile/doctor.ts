// Checks everything that Daybook depends on, and names a fix for each fault.
import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Caller } from '../../../journal/caller.ts'
import { checkJournal } from '../../../journal/check.ts'
import { showStatus } from '../../../journal/display.ts'
import { openJournal, placeFor } from '../../../journal/open.ts'
import { journalStatus } from '../../../journal/status.ts'
import { runGit } from '../../../git/repository.ts'
import type { SettingsStore } from '../../../settings/store.ts'
import { count, explain, words, type Words } from '../../../shared/words.ts'
import { planSwitch } from './plan.ts'
import { profilesIn, rowsOf } from './rows.ts'

/** The outcome of one of `doctor`'s checks. */
export interface Diagnosis {
  area: 'profile' | 'settings' | 'git' | 'journal' | 'index' | 'agents'
  level: 'ok' | 'warning' | 'error'
  message: string
  fix?: string
}

type Verdict = [level: Diagnosis['level'], message: Words, fix?: Words]

const OLDEST_GIT = [2, 32] as const
const asIs = (text: string): Words => words(text, text)

function checkProfiles(dshHome: string): Verdict[] {
  const profiles = profilesIn(dshHome)
  const serving = profiles.filter(profile =>
    rowsOf(dshHome, profile).some(row => row.id === 'daybook' && !row.disabled),
  )
  const mounted = profiles.flatMap((profile): Verdict[] => {
    const names = planSwitch(dshHome, profile).found.join(', ')
    return names
      ? [
          [
            'warning',
            words(`${profile} still has ${names}`, `${profile} 仍有 ${names}`),
            asIs(`daybook migrate --profile ${profile}`),
          ],
        ]
      : []
  })
  const own: Verdict =
    serving.length > 0
      ? ['ok', words(`installed in ${serving.join(', ')}`, `已安装于 ${serving.join('、')}`)]
      : [
          'warning',
          words(`no profile in ${dshHome} has Daybook enabled`, `${dshHome} 中没有启用 Daybook 的配置档`),
          words(
            'Run dsh plugin --profile web add ./dsh-daybook-VERSION.tgz, or set DSH_HOME.',
            '运行 dsh plugin --profile web add ./dsh-daybook-VERSION.tgz，或设置 DSH_HOME。',
          ),
        ]
  return [own, ...mounted]
}

function checkSettings(store: SettingsStore, { cwd, zone }: Caller): Verdict[] {
  const { problems } = store.resolve(cwd)
  const fix = words('Correct or remove it in that file.', '请在该文件中修正或删除。')
  return problems.length > 0
    ? problems.map(problem => ['error', problem, fix])
    : [['ok', asIs(`${store.path} (${zone()})`)]]
}

async function checkGit(): Promise<Verdict[]> {
  const version = (await runGit(['--version'])).toString().trim()
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? []
  const old = (major - OLDEST_GIT[0] || minor - OLDEST_GIT[1]) < 0
  return [old ? ['warning', asIs(version), GIT_FIX] : ['ok', asIs(version)]]
}

const GIT_FIX = words(
  `Install git ${OLDEST_GIT.join('.')} or later, on PATH.`,
  `请安装 git ${OLDEST_GIT.join('.')} 或更高版本，并加入 PATH。`,
)

async function checkEntries(caller: Caller): Promise<Verdict[]> {
  const status = await journalStatus(caller)
  const fix = words(
    'Mend the cause named; the next write commits what is waiting.',
    '请按所述原因处理；下次写入会提交积压的改动。',
  )
  const faults = status.problems.map((problem): Verdict => ['error', asIs(problem), fix])
  if (status.consent !== 'enabled')
    return [
      [
        status.consent === 'undecided' ? 'warning' : 'ok',
        showStatus(status),
        status.consent === 'undecided' ? asIs('daybook init') : undefined,
      ],
      ...faults,
    ]
  const { problems } = await checkJournal({ ...caller, readOnly: true })
  const errors = problems.filter(problem => problem.level === 'error').length
  const found = words(
    `${count(errors, 'error')} and ${count(problems.length - errors, 'warning')} in day files`,
    `日志文件有 ${errors} 个错误、${problems.length - errors} 个警告`,
  )
  const checked: Verdict[] =
    problems.length > 0
      ? [
          [
            errors > 0 ? 'error' : 'warning',
            found,
            problems.every(problem => problem.fixable)
              ? asIs('daybook check --fix')
              : words('Run daybook check, and edit the lines that it names.', '运行 daybook check，并修改它指出的行。'),
          ],
        ]
      : []
  return [['ok', showStatus(status)], ...faults, ...checked]
}

async function checkIndex(caller: Caller): Promise<Verdict[]> {
  const dir = join(caller.home, 'cache')
  await mkdir(dir, { recursive: true })
  await rm(await mkdtemp(join(dir, 'doctor-')), { recursive: true })
  if (placeFor(caller).consent !== 'enabled') return [['ok', asIs(dir)]]
  const journal = openJournal(caller)
  const { segments } = await journal.cache.index(await journal.cache.snapshot(), caller.onProgress)
  const indexed = segments.reduce((sum, { size }) => sum + size, 0)
  return [
    [
      'ok',
      words(`${count(indexed, 'entry', 'entries')} in ${journal.cache.dir}`, `${journal.cache.dir}，共 ${indexed} 条`),
    ],
  ]
}

async function checkAgents(caller: Caller): Promise<Verdict[]> {
  const { agentStatuses } = await import('../../agents/setup/health.ts')
  return (await agentStatuses(caller)).flatMap(({ label, connected, folders, problems }): Verdict[] => {
    if (connected && problems.length === 0)
      return [
        ['ok', words(`${label} is connected (${folders.join(', ')})`, `已连接 ${label}（${folders.join('、')}）`)],
      ]
    return problems.map(({ level, message, fix }) => [
      level,
      words(`${label}: ${message.en}`, `${label}：${message.zh}`),
      fix,
    ])
  })
}

/** Runs every check. One that fails is reported, and the others go on. */
export async function diagnose(store: SettingsStore, caller: Caller): Promise<Diagnosis[]> {
  const mend = words('Mend the file or folder named.', '请修正所述的文件或文件夹。')
  const checks: [Diagnosis['area'], () => Verdict[] | Promise<Verdict[]>, Diagnosis['level'], Words][] = [
    ['profile', () => checkProfiles(store.dshHome), 'error', mend],
    ['settings', () => checkSettings(store, caller), 'error', mend],
    ['git', checkGit, 'warning', GIT_FIX],
    ['journal', () => checkEntries(caller), 'error', mend],
    [
      'index',
      () => checkIndex(caller),
      'warning',
      words(
        `Make ${caller.home} writable. Until then each search builds its index anew.`,
        `请让 ${caller.home} 可写，否则每次搜索都要重建索引。`,
      ),
    ],
    ['agents', () => checkAgents(caller), 'error', mend],
  ]
  const found: Diagnosis[] = []
  for (const [area, check, failure, remedy] of checks) {
    const verdicts = await Promise.try(check).catch((error): Verdict[] => [[failure, explain(error), remedy]])
    found.push(
      ...verdicts.map(([level, message, fix]) => ({
        area,
        level,
        message: message[caller.language],
        fix: fix?.[caller.language],
      })),
    )
  }
  return found
}
