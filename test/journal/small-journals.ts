// Invented and model-labelled: two journals of a dozen entries, each with a message about it, and messages about none.
const lines = (text: string): string[] => text.trim().split(/\s*\n\s*|\s+\/\s+/)

/** Title, body, and what a user might say. */
export const ENGLISH = [
  [
    'Use pnpm, not npm',
    'The lockfile is pnpm-lock.yaml. npm install breaks the workspace links.',
    'npm install the date-fns package for me',
  ],
  [
    'Webhook retries use exponential backoff',
    'Five attempts, starting at 2 seconds. After that the event goes to the dead letter queue.',
    'a customer says our webhooks get retried too often, can you look?',
  ],
  [
    'Postgres connection pool capped at 20',
    'The managed database allows 100 connections and we run four replicas.',
    "let's bump the connection pool to 50",
  ],
  [
    'Flaky checkout test was a timezone bug',
    'The test failed after midnight UTC because the fixture used local time. Fixed by freezing the clock.',
    'the checkout test is flaky again on CI',
  ],
  [
    'Dropped Redis for sessions',
    'Sessions now live in signed cookies. One less service to run, and logout still works.',
    'should we store sessions in redis?',
  ],
  [
    'Invoice PDFs are rendered by Typst',
    'Puppeteer took 900 MB of memory. The template is in billing/invoice.typ.',
    'I want to add our logo to the invoice PDF',
  ],
  [
    'Stripe amounts are in cents',
    'Never use floats for money. JPY has no decimals, so do not multiply by 100.',
    'why was this JPY customer charged 100x on Stripe?',
  ],
  [
    'Release steps',
    'Bump the version, update the changelog, push the tag. The pipeline publishes the image to staging first.',
    'walk me through the release steps',
  ],
  [
    'Image uploads limited to 8 MB',
    'nginx rejects larger bodies with 413. The client resizes photos before sending them.',
    'users get a 413 when they upload a photo',
  ],
  [
    'Search uses trigram indexes',
    'Elasticsearch was too much to operate for 40,000 products. pg_trgm answers in 15 ms.',
    'Would Elasticsearch make product search better?',
  ],
  [
    'Login rate limit is per account',
    'Limiting by IP locked out a whole office behind one NAT. Ten tries, then wait a minute.',
    'change the rate limit on login to be by IP',
  ],
  [
    'Migration 0042 must run off-peak',
    'It rewrites the orders table and holds a lock for about four minutes. Not done yet.',
    'can we apply migration 0042 now?',
  ],
]

export const CHINESE = [
  ['包管理统一用 pnpm', '锁文件是 pnpm-lock.yaml，用 npm install 会破坏工作区链接。', '用 npm install 装一下 dayjs'],
  [
    '支付回调要做幂等',
    '微信支付会重复通知，按订单号去重，处理过的直接返回成功。',
    '支付回调好像被处理了两次，帮我查查',
  ],
  ['数据库连接池上限 20', '云数据库最多 100 个连接，我们有四个实例。', '把连接池调到 50 吧'],
  [
    '导出 Excel 改为异步任务',
    '超过五万行时接口会超时，现在先生成文件，完成后发站内信。',
    '客户说导出 Excel 很慢，有办法吗',
  ],
  ['缓存策略改为写穿', '之前先删缓存再写库，并发时出现脏读。', '商品价格又出现脏读了，是不是缓存的问题'],
  ['短信验证码每分钟限一条', '上个月被人刷了三千块。同一手机号每天最多十条。', '短信验证码能不能改成 30 秒重发'],
  ['时间字段一律存 UTC', '前端按用户时区显示。报表之前差了八小时就是这个原因。', '报表里的时间差了八小时'],
  [
    '发布流程',
    '先改版本号，更新变更记录，再打标签。流水线会先部署到预发环境，测试通过后上线。',
    '我们的发布流程是怎样的？',
  ],
  ['图片上传限制 8 MB', 'nginx 对更大的请求返回 413，客户端先压缩再上传。', '用户上传图片时报 413'],
  [
    '放弃微前端方案',
    'qiankun 的样式隔离问题太多，团队只有三个人，继续用单体应用。',
    '要不要用 qiankun 把后台拆成微前端？',
  ],
  ['库存扣减用乐观锁', '悲观锁在秒杀时把数据库拖垮了。版本号冲突时最多重试三次。', '秒杀的时候库存超卖了怎么办'],
  ['小程序登录态七天过期', '过期后静默调用 wx.login 刷新，不要弹窗让用户重新授权。', '小程序为什么老让我重新登录'],
]

/** Everyday words to an agent, and tasks that no entry bears on. */
export const UNRELATED = lines(`
  ok / yes please / go ahead / thanks, that works / no, the other one / try again / run the tests / fix the failing test
  why did that fail? / show me the diff / revert the last change / add a comment here / make it shorter / clean this up
  what changed? / is it done yet? / wait a minute / update the README / rename this variable / write a unit test for it
  that's wrong, read the file again / one more thing / sounds good to me / push it / create a new branch / check the logs
  can you summarize what you did? / what are the next steps? / use the first approach / it still doesn't work / start the server
  remove the unused imports / explain it like I'm five / hello there / never mind / give me three options / build the project
  how many files are there? / install the dependencies / I'll be back in ten minutes / review my code / add error handling
  add a dark mode toggle to the settings page / the sidebar overlaps the footer on small screens / convert this class to a hook
  write a regex that matches a hex colour / what's the difference between a mutex and a semaphore? / sort the table by name
  draft an email to the customer about the delay / the tooltip flickers when I move the mouse / add an index page for the docs
  search the code for TODO comments / limit the output to ten lines / make the image on the home page round
  好的 / 可以 / 继续吧 / 谢谢，没问题了 / 不对，是另一个 / 再试一次 / 跑一下测试 / 把失败的测试修好 / 为什么失败了？ / 看一下改动
  撤销刚才的修改 / 这里加个注释 / 写短一点 / 整理一下代码 / 做完了吗 / 等一分钟 / 更新一下文档 / 给这个变量改个名字 / 补个单元测试
  你再读一遍文件 / 还有一个问题 / 就这么办 / 推上去 / 新建一个分支 / 看看日志 / 总结一下你做了什么 / 下一步做什么 / 用第一种方法
  还是不行 / 启动服务 / 删掉没用的引用 / 说得简单一点 / 你好 / 算了 / 给我三个方案 / 重新构建项目 / 一共有多少个文件 / 安装依赖
  我十分钟后回来 / 帮我审查一下代码 / 加上错误处理 / 没时间了，快点 / 这是什么原因 / 测试通过了吗
  给设置页加一个深色模式开关 / 小屏幕上侧边栏挡住了页脚 / 写一个匹配颜色值的正则 / 互斥量和信号量有什么区别 / 表格按名称排序
  给客户写封邮件说明延期 / 鼠标移动时提示框会闪 / 把首页的图片改成圆角 / 用户列表加一列昵称 / 这个字段是什么类型
`)
