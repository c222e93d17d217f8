### Chinese for the mainland. This is a model-made translation, which no native speaker has checked.
###
### Glossary. The game is 1A2B 猜数字: bull A, cow B, written like 1A2B. Secret 谜底, code 组合, guess 猜 or 猜测,
### clue 线索, daily 每日一题, duel 对战, team game 组队局, contest 比赛, streak 连胜, hint 提示, review 复盘,
### Skill 技术, Luck 运气, strike 剔除, keypad 键盘. Points are 积分 and a rating is 等级分. A manager is 管理员 and a
### moderator 版主. The player is 你, informally, and the bot is 我.

## Pieces that other messages share

guess-count = { $guesses } 次
point-count = { $points } 积分
game-count = { $games } 局
day-count = { $days } 天
player-count = { $players } 名玩家
mode-name = { $mode ->
   *[classic] 经典
    [plusminus] 加减
    [mastermind] 珠玑妙算
    [baseball] 数字棒球
    [three] 三位
    [number] 四位数
    [five] 五位
    [super] 超级珠玑妙算
}
code-shape = { $symbols ->
   *[different-digits] { $length } 个不重复的数字
    [digits] { $length } 个数字，可重复
    [colours] { $length } 个颜色，可重复
    [different-colours] { $length } 个不重复的颜色
}
code-shape-without-0 = { $shape }（1 到 9）
code-shape-not-0-first = { $shape }，不以 0 开头
feedback = { $scoring ->
    [pluses] 加号：{ $exact }，减号：{ $near }
   *[bulls] { feedback-letters }
}
feedback-in-words = { $scoring ->
    [pluses] { $exact } 个加号、{ $near } 个减号
   *[bulls] { feedback-letters }
}
feedback-letters = { $exact }{ bull-letter }{ $near }{ cow-letter }
bull-letter = A
cow-letter = B
month-name = { $month }月
date = { month-name }{ $day }日 { $weekday ->
   *[1] 周一
    [2] 周二
    [3] 周三
    [4] 周四
    [5] 周五
    [6] 周六
    [7] 周日
}
in-minutes = { $minutes } 分钟后
in-hours = { $hours } 小时后
someone = 某人
sentence-gap = { "" }
list-gap = { "、" }
list-and = { $most }和{ $last }
list-or = { $most } 或 { $last }
confirm = 确认
cancel = 取消
tally = { $won } 胜 · { $drawn } 平 · { $lost } 负
rating = **{ $points }**（{ $change }）
play = 开始玩
play-again = 再来一局
option-mode = 玩哪种规则，默认为这里的常用模式
choice-name = { $choice ->
   *[classic] 经典
    [plusminus] 加减
    [mastermind] 珠玑妙算
    [baseball] 数字棒球
    [three] 三位
    [number] 四位数
    [five] 五位
    [super] 超级珠玑妙算
    [all] 总榜
    [month] 本月
    [week] 本周
    [today] 今天
    [yesterday] 昨天
    [last-week] 上周
    [last-month] 上月
    [points] 积分
    [average] 平均次数
    [daily] 每日一题
    [skill] 技术
    [streak] 连胜
    [duels] 对战胜场
    [rating] 等级分
    [race] 同题比拼
    [turns] 回合制
    [easy] 简单
    [fair] 普通
    [perfect] 完美
    [m] 15 分钟
    [h] 1 小时
    [d] 1 天
    [w] 1 周
    [auto] 自动
    [channel] 频道
    [champion_role] 冠军身份组
    [moderator_role] 版主身份组
    [puzzles] 推理题
    [medium] 中等
    [hard] 困难
}

## Limits and failures

unknown-request = 当前版本的我还不会这个。用 `/help` 看看我能做什么。
button-outdated = 这个按钮来自我的另一个版本，请改用 { $commands }。
unreadable-request = 我没能读懂这个请求，所以没做任何改动。要是再出现，请告诉机器人的所有者。
bad-option = `{ $option }` 没有这个选项。
too-fast = 太快啦！请 { $seconds } 秒后再试。
too-busy = 我有点忙不过来，请稍后再试。
failed = 我这边出了点问题。你的对局和积分都还在，请稍后再试。
unconfirmed = 我没法确定刚才是否保存成功。请先看一眼你的对局再重试。
arrived-too-late = 我收到得太晚了，所以没做任何改动。请重试。
form-too-late = 耗时太久，表单没能打开。请再点一次。
managers-only = 只有管理员能这么做：需要“管理服务器”权限。
moderators-only = 只有版主能这么做：需要带“管理消息”权限的身份组，或本服务器的版主身份组。
administrators-only = 只有拥有“管理员”权限的人，才能对同样拥有该权限的人这么做。
servers-only = 这只能在服务器里使用。
blocked = 版主已禁止你在这里玩。`/privacy` 仍然可用。
duel-rival-blocked = 对方暂时不能在这里玩。
away-from-home = 这得让大家都看到，请去 { $channel } 操作。
needs-external-apps = 这得让大家都看到，但在这里只有你能看到我的回复。你需要“使用外部 APP”权限，或者把我添加到服务器。
embeds-advice = 下面是空的？请在 Discord 的“设置 > 聊天”中打开嵌入内容和链接预览。
not-your-question = 这个问题是问别人的。
ticket-spent = 这个按钮已经用过或过期了，所以没做任何改动。请重新执行命令。

## The board

title-solo = 单人 · { mode-name }
title-practice = 练习 · { mode-name }，{ $length } 位
title-daily = 每日一题 · { $date }
title-numbered-daily = 每日一题 #{ $number } · { $date }
title-past-daily = 往期题 #{ $number } · { $date }
title-duel = { $style ->
   *[race] 对战 · { mode-name }
    [turns] 回合制对战 · { mode-name }
}
title-team = 组队 · { mode-name }
title-contest = 比赛第 { $round }/{ $rounds } 局 · { mode-name }
title-puzzle = 推理题 · { mode-name } · { $difficulty ->
    [easy] 简单
   *[medium] 中等
    [hard] 困难
}
title-retry = 再试一次 · { mode-name }
title-hidden = 玩家出题 · { mode-name }
title-in-mode = { $title } · { mode-name }
title-hard = { $title } · 困难
board-task = 来猜我的谜底：**{ $shape }**。
board-how = 点“猜”，或输入 `/guess` `{ $example }`
board-how-with-keypad = 按出你要猜的组合，再点“提交”。
board-guide = 引导已开启：如果你猜的组合不可能是谜底，我会提醒你。
board-hard = 困难模式：猜测只要不符合某条线索就输。没有引导。
legend-bull = { $alphabet ->
    [colours] 颜色对，位置也对
   *[digits] 数字对，位置也对
}
legend-cow = { $alphabet ->
    [colours] 颜色对，位置不对
   *[digits] 数字对，位置不对
}
legend-plus = `+` 的个数：几个数字位置对
legend-minus = `-` 的个数：几个在谜底里，但位置不对
legend-dot = `·` 的个数：几个不在谜底里
board-solved = { $hints ->
    [0] { guess-count }猜中！
   *[other] { guess-count }猜中，用了 { $hints } 个提示！
}
board-earned = **+{ point-count }**
board-out-of-guesses = 次数用完了。谜底是 { $secret }
board-broke-a-clue = 这次猜测不符合线索，输了。谜底是 { $secret }
board-given-up = 已放弃。谜底是 { $secret }
board-not-solved = 没猜中。谜底是 { $secret }
board-secret-kept = 没猜中。还有人在玩，谜底和复盘要等这一天结束才能看。
board-duel-ended = 你还没猜完，对战就结束了。
board-reset = 版主重置了本局，不计入成绩。
board-struck = 版主剔除了本局，所以不计入成绩。
board-prize = 下一次猜中可得 { point-count }。
board-no-prize = 本局没有积分。
board-how-to-earn = { guess-count }以内猜中还能拿积分。
board-first-win = 拿下首胜！接下来点“复盘”看看发挥如何，或者试试今天的 `/daily`
board-guesses-left = 还能猜 { guess-count }。
board-standing = 累计 { point-count }，第 { $rank } 名
board-not-counted = 一次都没猜，所以不计入成绩。
board-already-over = 本局已经结束了。
board-other-mode = 换个模式玩
board-takes-guesses = { $kind ->
   *[solo] /guess 现在猜的是这个单人局。点“打开”可切换。
    [daily] /guess 现在猜的是这道每日一题。点“打开”可切换。
    [duel] /guess 现在猜的是这场对战。点“打开”可切换。
    [team] /guess 现在猜的是这个组队局。点“打开”可切换。
    [contest] /guess 现在猜的是这局比赛。点“打开”可切换。
    [puzzle] /guess 现在猜的是这道推理题。点“打开”可切换。
    [hidden] /guess 现在猜的是这道玩家出题。点“打开”可切换。
    [archive] /guess 现在猜的是这道往期题。点“打开”可切换。
}
board-which-game = { $kind ->
   *[solo] （单人局）
    [daily] （每日一题）
    [duel] （对战）
    [team] （组队局）
    [contest] （比赛）
    [puzzle] （推理题）
    [hidden] （玩家出题）
    [archive] （往期题）
}

## /newgame

newgame-about = 开始单人局
newgame-length = 任何模式都没有的长度算练习，没有积分
newgame-private = 面板仅你可见
newgame-guide = 引导：猜的组合不可能是谜底时会提醒你
newgame-hard = 每次猜测都必须符合所有线索，否则就输
newgame-button = 新开一局
newgame-bad-length = 组合的长度是 { $least } 到 { $most } 位。
newgame-already = 你还有一局没结束。先玩完或放弃，才能新开一局。
newgame-guide-on = 已开启引导，本局和以后都有效。
newgame-guide-off = 已关闭引导，本局和以后都有效。

## /guess

guess-about = 猜谜底
guess-code = 比如 0123；珠玑妙算用 1 到 6 表示颜色，比如 1453
guess-button = 猜
guess-open-button = { $kind ->
   *[solo] 打开单人局
    [daily] 打开每日一题
    [duel] 打开对战
    [team] 打开组队局
    [contest] 打开比赛
    [puzzle] 打开推理题
    [hidden] 打开玩家出题
    [archive] 打开往期题
}
guess-form-title = { $kind ->
   *[solo] 单人局：第 { $number } 次猜测
    [daily] 每日一题：第 { $number } 次猜测
    [duel] 对战：第 { $number } 次猜测
    [team] 组队局：第 { $number } 次猜测
    [contest] 比赛：第 { $number } 次猜测
    [puzzle] 推理题：第 { $number } 次猜测
    [hidden] 玩家出题：第 { $number } 次猜测
    [archive] 往期题：第 { $number } 次猜测
}
form-example = 比如 { $example }
form-clues = **已有线索，最新的在前**
guess-which = 这次猜的是哪一局？选好之前不消耗次数。
guess-which-button = { $kind ->
   *[solo] 单人局
    [daily] 每日一题
    [duel] 对战
    [team] 组队局
    [contest] 比赛
    [puzzle] 推理题
    [hidden] 玩家出题
    [archive] 往期题
}
guess-went-to = { $kind ->
   *[solo] 刚才的操作针对的是你的单人局。点“打开”可切换。
    [daily] 刚才的操作针对的是你的每日一题。点“打开”可切换。
    [duel] 刚才的操作针对的是你的对战。点“打开”可切换。
    [team] 刚才的操作针对的是你的组队局。点“打开”可切换。
    [contest] 刚才的操作针对的是你的比赛。点“打开”可切换。
    [puzzle] 刚才的操作针对的是你的推理题。点“打开”可切换。
    [hidden] 刚才的操作针对的是你的玩家出题。点“打开”可切换。
    [archive] 刚才的操作针对的是你的往期题。点“打开”可切换。
}
guess-no-game = 你没有进行中的对局。
guess-game-damaged = 你的对局在我的数据库里损坏了，没法继续。请新开一局。
guess-no-game-of-kind = { $kind ->
   *[solo] 你没有进行中的单人局。用 `/newgame` 开一局。
    [daily] 你没有进行中的每日一题。用 `/daily` 开始。
    [duel] 你没有进行中的对战。用 `/duel` 开一场。
    [team] 你没有进行中的组队局。用 `/team` 开一局。
    [contest] 你没有进行中的比赛对局。用 `/contest` 查看比赛。
    [puzzle] 你没有进行中的推理题。用 `/puzzle` 开一道。
    [hidden] 你没有进行中的玩家出题。
    [archive] 你没有进行中的往期题。用 `/daily` 开始。
}
guess-awaiting-rival = 这场对战你已经猜完了，也没有别的对局。
guess-game-gone = 那一局已经不存在了。
guess-not-your-board = 这是别人的面板，不过你可以自己开一局。
guess-already-tried = { $code } 第 { $number } 次已经猜过了，结果是 **{ feedback }**。
code-too-long = 超过 { $most } 个字符了。
code-letter-o = 字母 { $typed } 不是数字。你是想输入 0 吗？
code-stray = { $alphabet ->
    [colours] “{ $typed }”不是颜色。
   *[digits] “{ $typed }”不是数字。
}
code-wrong-length = { $alphabet ->
    [colours] 你输入了 { $found } 个颜色，但需要 { $length } 个。
   *[digits] 你输入了 { $found } 个数字，但需要 { $length } 个。
}
code-repeated = **{ $digit }** 重复了。
code-unused = 这个模式里没有“{ $typed }”。
code-leading-zero = 不能以 0 开头。
code-advice = { $alphabet ->
    [colours] 请输入 { $shape }，比如 `{ $example }`。颜色有 { $colours }。
   *[digits] 请输入 { $shape }，比如 `{ $example }`。
}

## The guide

guide-warning = { $code } 不可能是谜底。
guide-why = 第 { $number } 条线索里，{ $earlier } 的结果是 **{ $got }**。如果谜底是 { $code }，结果就该是 { $would }。
guide-free = 这次没有消耗次数。
guide-enter-again = 再点一次“提交”也能照猜。
guide-anyway-button = 就猜这个
guide-played = { $code } 已经记到你的面板上了。
guide-offer = 刚才有 { $guesses } 次猜的不可能是谜底。引导可以免费提醒你。
guide-offer-button = 带引导再玩

## The keypad

keypad-button = 键盘
keypad-key = { $symbol }
keypad-erase = 退格
keypad-enter = 提交
keypad-notes = 笔记
keypad-draft = 你要猜：{ $draft }
keypad-noting = { $alphabet ->
    [colours] 点颜色：一下是排除，两下是肯定有。记完点“笔记”。
   *[digits] 点数字：一下是排除，两下是肯定有。记完点“笔记”。
}
keypad-out = 排除：{ $symbols }
keypad-in = 肯定有：{ $symbols }
keypad-repeated = 已经有 **{ $digit }** 了。
keypad-full = 已经输满了。请点“提交”或“退格”。
keypad-closed = 这里不用再猜了。
keypad-short = { $alphabet ->
    [colours] 还差 { $missing } 个颜色，先点完吧。
   *[digits] 还差 { $missing } 个数字，先点完吧。
}

## /giveup

giveup-about = 结束本局并揭晓谜底
giveup-button = 放弃
giveup-title = { $kind ->
   *[solo] 放弃单人局？
    [daily] 放弃每日一题？
    [duel] 放弃对战？
    [team] 放弃组队局？
    [contest] 放弃这局比赛？
    [puzzle] 放弃推理题？
    [hidden] 放弃玩家出题？
    [archive] 放弃往期题？
}
giveup-counted = 你会看到谜底，本局按 { guess-count }计入平均次数。
giveup-not-counted = 你会看到谜底，本局不计入成绩。
giveup-daily = 会用掉一张保护卡或中断连胜，不能重来，谜底也要明天才能看。
giveup-duel = 你的对手将获胜。
giveup-contest = 本局在比赛中按 { guess-count }算。
giveup-team = 本局会就此结束，频道里的其他人也不能再猜。
giveup-puzzle = 你会看到答案，推理题等级分会下降。
giveup-hidden = 不能重来，谜底要等截止后才能看。
giveup-not-starter = 只有开局的人或版主才能放弃组队局。

## /leaderboard

leaderboard-about = 看看这里谁领先
leaderboard-period = 默认为总榜；每日一题默认为今天
leaderboard-by = 默认为积分
leaderboard-mode = 看哪个模式的平均次数，默认为这里的常用模式
period-name = { $period ->
   *[all] 总榜
    [month] 本月
    [week] 本周
    [today] 今天
    [yesterday] 昨天
    [last-week] 上周
    [last-month] 上月
}
leaderboard-points = 积分 · { period-name }
leaderboard-average = { mode-name }平均次数 · { period-name }
leaderboard-streaks = 每日一题连胜
leaderboard-duels = 对战胜场 · { period-name }
leaderboard-dailies = 每日一题 · { period-name }
leaderboard-todays-daily = **今天的每日一题**
leaderboard-activity = 目前为止：{ game-count }，{ player-count }。
leaderboard-dailies-note = 先比谁当天解出的题多，再比谁次数少，最后比谁技术高
leaderboard-skill = 每日一题技术 · { period-name }
leaderboard-skill-note = 满分 100，玩满 { $dailies } 题才上榜。没猜中的记 0
leaderboard-skill-figure = 技术 { $skill }
leaderboard-solved = 解出 { $solved } 题
leaderboard-was-empty = 无人上榜。
leaderboard-ratings = 对战等级分
leaderboard-rating-note = 需打满 { $duels } 场排位对战，且对手不少于 { $rivals } 人，最近 { $days } 天内至少打过 1 场
leaderboard-puzzles-note = 至少做过 { $puzzles } 道计分推理题
leaderboard-provisional = 暂无排名
leaderboard-every-mode = 所有模式都算
leaderboard-average-note = 平均每局猜几次，玩满 { game-count }才上榜
leaderboard-daily-note = 先比谁次数少，再比谁技术高
leaderboard-streak-note = 连续猜中的天数
page-of-pages = 第 { $page }/{ $pages } 页
leaderboard-kind = { $by ->
   *[points] 积分
    [average] { mode-name }平均次数
    [daily] 每日一题
    [skill] 每日一题技术
    [streak] 每日一题连胜
    [duels] 对战胜场
    [rating] 对战等级分
    [puzzles] 推理题等级分
}
leaderboard-period-choice = { $period ->
   *[all] 总榜
    [month] 本月
    [week] 本周
    [today] 今天
    [yesterday] 昨天
    [last-week] 上周
    [last-month] 上月
}
leaderboard-no-modes = `mode` 在这里不适用：只有平均次数按模式统计。
leaderboard-no-periods = { $by ->
   *[streak] `period` 在这里不适用：这些是仍在保持的连胜。
    [rating] `period` 在这里不适用：这些是当前的等级分。
    [puzzles] `period` 在这里不适用：这些是当前的等级分。
}
leaderboard-namesake = { $name }（{ $mark }）
leaderboard-empty = 还没人上榜。想当第一个就用 `{ $command }`
leaderboard-not-solved = 没猜中
leaderboard-unranked = 再玩 { $games } 局就能上榜
leaderboard-you = ← 你
page-previous = 上一页
page-next = 下一页
number = { $number }

## /daily

daily-about = 玩今天的每日一题
daily-day = 往期每日一题的编号，用来练习
daily-no-such-day = { $latest ->
    [0] 这里还没有过每日一题。
   *[other] 没有这一期。这里的编号是 1 到 { $latest }。
}
archive-stake = 这是练习，不影响排行榜和连胜。
daily-unfinished = 昨天的每日一题还没做完。打开今天的就等于放弃它，会用掉一张保护卡或中断连胜。
daily-unfinished-spared = 昨天的每日一题还没做完。打开今天的就等于放弃它，不过我昨天掉线了，所以连胜不会中断。
daily-finish-button = 做完昨天的
daily-next-button = 玩今天的
daily-next = 下一题将在 { $when }开放。
daily-used = 你今天的机会已经用掉了。
daily-first = 你是今天第一个完成的。
daily-others = { $players ->
    [1] 今天除你之外只有一名玩家，用 { guess-count }猜中。
   *[other] 今天另外 { $players } 名玩家里有 { $solved } 人猜中，平均用了 { $average } 次。
}
daily-others-failed = { $players ->
    [1] 今天除你之外只有一名玩家，对方没猜中。
   *[other] 今天另外 { $players } 名玩家都还没猜中。
}
daily-beaten = 你超过了其中 { $behind } 人。
daily-late = 这道题过了当天才完成：连胜保留，但排行榜上不算猜中。
daily-streak = 连胜：{ day-count }
daily-par = 标准杆 { $par }
daily-par-explained = 标准杆 { $par }：最佳策略解这题所用的次数。
daily-freezes = 保护卡 { $freezes } 张
daily-freeze-earned = 整整一周！漏掉或没解出的那天，保护卡能保住连胜。
daily-freeze-spent = 用掉一张保护卡，保住了连胜。
daily-others-button = 其他人
daily-no-others = 还没有别人做完。
daily-others-for-solvers = 解出每日一题后才能看别人的面板。
daily-first-win = 第一次拿下每日一题！点“分享”晒一晒，或者用 `/newgame` 赚积分
share-button = 分享
daily-shared-solved = **{ guess-count }猜中**
daily-shared-late = 过了当天才完成
daily-shared-unsolved = 猜了 { guess-count }，没猜中
daily-nothing-to-share = 每日一题做完才能分享。

## /duel

duel-about = 和好友对战，或者挑战我
duel-opponent = 不填则谁都可以应战
duel-style = 同题比拼是猜同一个谜底，回合制是轮流猜对方的；默认为同题比拼
duel-level = 马上和我来一场回合制对战
duel-accept-button = 应战
duel-decline-button = 拒绝
duel-rematch-button = 再战一场
duel-challenges = { $challenger } 向 { $opponent } 发起挑战！
duel-challenges-anyone = { $challenger } 发起挑战，谁来应战？
duel-terms = { $style ->
   *[race] 谜底相同，面板互不可见。次数少者胜。
    [turns] 双方各设一个谜底，轮流猜。
}
duel-challenge-time = 挑战将在 { $when }失效。
duel-or-the-bot = 没人在？给 /duel 选个 level，我陪你玩。
duel-accepted = { $accepter } 接受了 { $challenger } 的挑战。
duel-nudge = { $name }，你的面板已就绪。
duel-time = 对战将在 { $when }结束。
duel-withdrawn = { $name } 撤回了挑战。
duel-declined = { $name } 拒绝了挑战。
duel-against = 对手是 { $rival }。次数少者胜，{ $when }结束。
duel-rival-finished = { $rival } 已经做完。次数少的获胜，{ $when }结束。
duel-waiting = 正在等 { $rival } 猜完。对战将在 { $when }结束。
duel-won = 你在对战中赢了 { $rival }。
duel-lost = 你在对战中输给了 { $rival }。
duel-drawn = 你和 { $rival } 打平了。
duel-void = 和 { $rival } 的对战已超时或被重置，无人获胜。
duel-last-was-void = 你的上一场对战已超时或被重置，无人获胜。
duel-last-was-given-up = 这样就算 { $name } 放弃了和我的那场对战。
duel-result-win = { $name } **获胜！**
duel-result-draw = **平局！**
duel-result-secret = 谜底是 { $secret }
duel-side-solved = { $name } 用 { guess-count }猜中
duel-side-out-of-guesses = { $name } 的次数用完了
duel-side-gave-up = { $name } 放弃了
duel-side-spared = { $name } 无需猜完
duel-side-outrun = { $name } 猜了 { guess-count }还没猜中
duel-rating = { $name }：等级分 { $rating }
duel-record = { $name } 对 { $rival }：{ $tally }
duel-unrated-no-guess = 输的一方没猜过，所以不计等级分。
duel-unrated-limit = 不计等级分：24 小时内你们俩已经打满 3 场排位，或者有人删除过数据。
duel-side-out-of-time = { $name } 超时了
duel-already = 你已经在对战了，一次只能打一场。
duel-with-self = 你不能和自己对战。想一个人玩，试试 `/newgame`
duel-with-bot = 那个机器人不会对战，但我会：给 `/duel` 选个 `level` 吧。
duel-level-with-person = `level` 是和我对战时用的，它和 `opponent` 只能填一个。
duel-race-with-bot = 我只玩回合制。请不要填 `style`。
duel-opponent-busy = { $name } 正在对战，等结束了再试吧。
duel-challenge-waiting = 你的上一个挑战还在等人应战。先点“拒绝”才能发起新的。
duel-own-challenge = 这是你自己的挑战。有人应战时会提醒你。
duel-not-invited = 这个挑战是给别人的。想自己发起就用 `/duel`
duel-not-your-challenge = 只有挑战双方才能取消挑战。
duel-challenge-gone = 这个挑战已过期或已取消。
duel-challenge-taken = 这个挑战已经有人应战了。
duel-not-yours = 那不是你的对战。想自己开一场就用 `/duel`
duel-rival-gone = 你的对手已退出游戏。想另找对手就用 `/duel`

## A duel in turns

bot-name = { $level ->
    [easy] 简单人机
   *[fair] 普通人机
    [perfect] 完美人机
}
turns-task = 双方各设一个谜底：**{ $shape }**。用更少的次数猜中对方的就算赢。
turns-has-chosen = { $name } 已准备。
turns-is-choosing = { $name } 还没设好。
turns-choose-by = 请设好谜底，{ $when }截止。
turns-choose-button = 设置谜底
turns-random-button = 随机
turns-call-off-button = 取消对战
turns-secret-button = 我的谜底
turns-form-title = 你的谜底
turns-own-secret = 你的谜底是 { $secret }
turns-answer = { $code } 的结果是 { $feedback }
turns-to-move = **轮到** { $name }。{ $when }截止。
turns-last-chance = 猜中了！{ $name } 还有**一次机会扳平**。{ $when }截止。
turns-last-round = **最后一回合，轮到** { $name }。{ $when }截止。
turns-bots-move = 我猜了 { $code }：{ feedback-in-words }。
turns-secret-was = { $name } 的谜底是 { $secret }
turns-void = 这场对战已取消或超时，无人获胜。
turns-nudge-choose = { $name }，对战开始了，快设置你的谜底吧。
turns-nudge-move = { $name }，该你了。
turns-nudge-over = { $name }，你的对战结束了。
turns-not-your-turn = 还没轮到你，所以这次不算。
turns-elsewhere = 这场对战在 { $channel } 进行，对手在那里才看得到。请去那里操作。
turns-choose-first = 请先设置你自己的谜底。
turns-rival-is-choosing = 你的对手还没设置谜底。
turns-already-chosen = 你已经设置过谜底了。

## /team

team-about = 大家组队一起猜
team-already = 本频道已经有一局在进行了。
team-found-by = { $name } 猜中了！
team-task = 这里的人都能猜。谜底是 **{ $shape }**。

## /hide

hide-about = 出一道题让别人来猜
hide-challenge-button = 发起挑战
hide-results-button = 结果
hide-hid = { $name } 出了一道题：**{ $shape }**。
hide-challenged = { $name } 用 **{ guess-count }** 赢了一局。换个新谜底，你能更快吗？谜底是{ $shape }。
hide-terms = 其他人每人一次机会，私下进行。{ $when }截止。
hide-task = 找出谜底：**{ $shape }**。
hide-closes = { $when }截止。
hide-to-beat = 要超越的成绩：{ guess-count }。
hide-void = 这道题提前截止了，或被管理员重置。本局不计。
hide-beaten = 超越了 { guess-count } 的成绩！
hide-equalled = 和要超越的成绩打平。
hide-unbeaten = 要超越的成绩是 { guess-count }。
hide-secret-kept = 没解出。截止后可在“结果”里看谜底。
hide-still-open = 谜底在截止时公开（{ $when }）。
hide-closed = 已截止。谜底是 { $secret }
hide-tally = { player-count } · { $found } 人解出
hide-too-many = 你在这里已有 { $most } 道题未截止，已到上限。每道题一天后截止。
hide-already-challenged = 那一局你已经发起过挑战了。
hide-own = 这是你出的题，留给别人猜吧。
hide-is-closed = 那道题已经截止。
hide-was-tried = 那道题你已经玩过了。
hide-another-first = 你还有另一道题没做完。做完或放弃后再点一次。

## /contest

contest-about = 查看或参加比赛
contest-start = 按这个时长开一场比赛（仅限版主）
contest-games = 每人玩几局，默认为 5
contest-title = 比赛 · { mode-name }，{ game-count }
contest-result-title = 比赛结果 · { mode-name }，{ game-count }
contest-terms = 每人各有自己的谜底，总次数最少者胜。比赛将在 { $when }结束。
contest-ends = 比赛将在 { $when }结束。
contest-key = { player-count }。每局最多记 { $most } 次，输掉或没玩的也记这么多。
contest-played = 已玩 { $played }/{ $games } 局
contest-nobody-played = 没有人完成任何一局。
contest-join-button = 参赛
contest-next-button = 下一局
contest-standings-button = 排名
contest-end-button = 结束
contest-end-question = 现在结束比赛？
contest-end-consequence = 没玩完或没玩的每局记 { $most } 次，成绩就此生效。
contest-none = 这里还没办过比赛。版主给 `/contest` 填上 `start` 就能开一场。
contest-needs-start = 请同时填上 `start`，指定比赛时长。
contest-going = 已经有比赛在进行了。请先用 `/contest` 结束它。
contest-over = 那场比赛已经结束。用 `/contest` 查看最新一场。
contest-entry-used = 你已经参加过这场比赛了。
contest-played-out = 你的对局都玩完了。用 `/contest` 查看排名。

## The morning's post

morning-title = 今天的每日一题上线了
morning-yesterday = **昨天，{ $date }** · { player-count }
morning-champions = { $champions ->
    [1] **上周冠军**
   *[other] **上周的 { $champions } 位冠军**
}
morning-streak = 本服务器连胜：**{ day-count }**
morning-more = ……还有 { $more } 人
morning-unsolved = 没有人猜中。

## /hint

hint-about = 要一个提示，算多猜一次
hint-button = 提示
hint-title = 提示
hint-question = 使用提示？
hint-price = 这会算作多猜一次。
hint-price-last-point = 这会算作多猜一次，次数就多到拿不到积分了。
hint-price-in-points = 这会算作多猜一次，所以下一次猜中只能得 { point-count }，而不是 { $before }。
hint-codes-left = { $codes ->
    [1] 只剩 1 种组合符合。
   *[other] 还有 { $codes } 种组合符合。
}
hint-codes-listed = 还有 { $codes } 种组合符合：{ $list }。
hint-best = **最佳猜法：{ $code }**
hint-cannot-win = 最佳猜测不可能是谜底，但能试出最多信息：按结果可把这些组合分成 { $groups } 组，最大的一组有 { $most } 种。
hint-wrong-notes = 你的笔记写着“{ $facts }”，但这和线索矛盾。
hint-estimate = 这只是估算：剩下的组合太多，没法确定。
hint-was-free = 第一次猜之前，提示免费。
hint-was-paid = 这个提示已经算过次数，不会再算。
hint-cost-a-step = 这个提示多算你一步，相当于猜了一次。
hint-none = { $kind ->
   *[solo] 练习局没有提示，只有计积分的单人局才有。
    [daily] 每日一题没有提示，只有计积分的单人局才有。
    [duel] 对战没有提示，只有计积分的单人局才有。
    [team] 组队局没有提示，只有计积分的单人局才有。
    [contest] 比赛没有提示，只有计积分的单人局才有。
    [hidden] 玩家出题没有提示，只有计积分的单人局才有。
    [archive] 往期题没有提示，只有计积分的单人局才有。
}
hint-moved-on = 局面已经变了，所以那个提示不算次数。请重新要一个。

## /review

review-about = 复盘你的上一局
review-button = 复盘
review-retry-button = 再试一次
review-title = 复盘 · { $game }
review-too-short = **本局太短，没法评价。**
review-all-helped = **每一步都看了提示，没法评价技术。**
review-luck = 运气 { $luck }，满分 100
review-skill-and-luck = 技术 { $skill } · 运气 { $luck }，满分 100
review-summary = { $play ->
    [perfect] { $fortune ->
        [good] **发挥完美，运气也不错。**
       *[ordinary] **发挥完美，运气一般。**
        [bad] **发挥完美，可惜运气不好。**
    }
    [strong] { $fortune ->
        [good] **发挥出色，运气也不错。**
       *[ordinary] **发挥出色，运气一般。**
        [bad] **发挥出色，可惜运气不好。**
    }
   *[fair] { $fortune ->
        [good] **发挥还行，运气不错。**
       *[ordinary] **发挥还行，运气一般。**
        [bad] **发挥还行，可惜运气不好。**
    }
    [loose] { $fortune ->
        [good] **还有提升空间，不过运气不错。**
       *[ordinary] **还有提升空间，运气一般。**
        [bad] **还有提升空间，运气也不太好。**
    }
}
review-best = 最佳
review-good = 不错
review-inaccuracy = 一般
review-mistake = 较差
review-blunder = 大失误
review-left = 剩 { $codes } 种组合
review-still-left = 仍剩 { $codes } 种组合
review-solved = 猜中了！
review-after-hint = 看过提示
review-saves = 换成 `{ $better }` 能少猜 { $share } 次。
review-saves-whole = 换成 `{ $better }` 能少猜整整一次。
review-ignored-clue = 这和第 { $clue } 条线索对不上。
review-lost-it = 它不符合第 { $clue } 条线索，因此输了这一局。
review-lesson-first-guess = 这个模式里第一次猜什么都一样好，技术从第二次开始算。
review-lesson-helped = 看过提示后的猜测不计入技术。下一局试试少用提示。
review-lesson-faultless = 每一次都猜得无可挑剔。
review-lesson-near-faultless = 每一次都是最佳猜法，或者非常接近。
review-lesson-taught-nothing = 第 { $number } 次没试出新信息：它的结果用已有的线索就能推出来。
review-lesson-lucky-win = 第 { $number } 次靠运气猜中了。平均来看，换个猜法能更快结束。
review-lesson-ignored-clue = 第 { $number } 次猜的不可能是谜底：第 { $clue } 条线索里，`{ $code }` 的结果是 { $answer }。每次猜之前，记得对照所有线索。
review-lesson-split = 第 { $number } 次最亏。尽量选能把剩余组合分得很细的猜法，这样不管得到什么结果，剩下的都不多。
review-key = “剩”指仍可能是谜底的组合数。少猜的次数是平均值。
review-key-estimate = ≈ 表示估算值。
review-key-cut-short = 只评价前 { $guesses } 次猜测。
review-nothing = 你还没有已结束的对局可以复盘。开一局吧：`/newgame`
review-private = 那一局是私密的，只有玩家本人能复盘。
review-stays-private = 只能分享自己的对局，而且要等别人都不能再猜这个谜底。
review-must-wait = 别人还能玩这个谜底，复盘要等一等。
review-practice = 那是练习局，教练不复盘。
review-unfinished = 只有猜过且已结束的对局才能复盘。

## The steps of an explanation

list-clauses = { $most }，而且{ $last }
clause-gap = { "，" }
list-nor = { $most }或{ $last }
place-name = 第{ $place ->
   *[1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
}位
count-in-words = { $count ->
    [0] 零
    [1] 一
    [2] 两
    [3] 三
    [4] 四
    [5] 五
   *[6] 六
}个
fact-in = 有{ $symbols }
fact-out = 没有{ $symbols }
fact-count = { $many ->
    [1] { $symbols }
   *[other] { $symbols }各自
}{ $bound ->
   *[exactly] 正好
    [at-least] 至少
    [at-most] 最多
}有{ count-in-words }
fact-at = { $symbol }在{ $places }
fact-not-at = { $symbols }不在{ $places }
fact-no-leading-zero = 谜底不能以0开头
fact-gives = { $symbol }已经算{ $amount }
fact-because = { $fact }（因为{ $grounds }）
step-key = { $what ->
   *[digits] “命中”是 A 和 B 的总数。
    [colours] “命中”是 A 和 B 的总数，谜底的每个位置只算一次。
    [marks] “记号”是加号和减号的总数：只要数字在谜底里，重复的也各得一个。记号的顺序与数字的位置无关。
}
step-things = { $what ->
   *[digits] 命中
    [colours] 命中
    [marks] 记号
    [bulls] {" "}A
    [cows] {" "}B
    [pluses] 加号
    [minuses] 减号
}
step-amount = { count-in-words }{ step-things }
step-score = { $guess } { $count ->
    [0] 没有{ step-things }
   *[other] 有{ step-amount }
}
step-score-of-two = { $guesses } 一共有{ $amount }
step-size = { count-in-words }{ $alphabet ->
   *[digits] 数字
    [colours] 颜色
}
step-and = ，而且{ $given }
step-but = ，但{ $given }
step-clue = { $score }{ $and_given }，所以{ $facts }。
step-has = { $score }{ $and_given }。
step-then = 已知{ $given }，所以{ $facts }。
step-so = 所以{ $facts }。
step-without = 不算{ $symbol }最多只有{ $amount }，所以{ $facts }。
step-repeats = { $guess } 里有{ count-in-words }{ $symbol }。
step-otherwise = 否则就会多出一个{ $scoring ->
   *[bulls] {" "}B
    [pluses] 减号
}。
step-one-more = 谜底里再多一个的话，{ $guess } 里剩下的那个同色就成了 B。
step-clue-fails = 可是 { $score }，既然{ $given }，{ step-things }就会{ $excess ->
   *[more] 太多
    [fewer] 不够
}。
step-rest-is = { $score }，所以{ $many ->
    [1] 这一猜
   *[other] 这两猜
}以外的{ $alphabet ->
   *[digits] 数字在谜底里正好有
    [colours] 颜色在谜底里最多有
}{ count-in-words }。
step-rest-full = 其中{ $given }，没有空位了，所以{ $facts }。
step-rest-left = 其中{ $given }，只剩{ $left }，所以{ $facts }。
step-rest-fails = 可是其中{ $given }，这就{ $excess ->
   *[more] 太多
    [fewer] 不够
}了。
step-compared = 从 { $from } 到 { $to }，{ $change }，结果{ $effect }。
step-change-of-symbols = 只是把{ $old }换成了{ $new }
step-change-of-places = 只有{ $places }变了
step-gain = 多了{ $amount }
step-no-gain = { step-things }的个数没变
step-place = 既然{ $given }，{ $place }就只剩一个{ $alphabet ->
   *[digits] 数字
    [colours] 颜色
}可选：{ $facts }。
step-place-fails = 可是既然{ $given }，{ $place }就什么都放不了。
step-symbol = 既然{ $given }，{ $symbol }就只有一种放法：{ $facts }。
step-no-room = 既然{ $given }，{ $symbol }就{ $count ->
    [0] 没有位置可放
   *[other] 只剩{ count-in-words }位置
}，所以{ $facts }。
step-symbol-fails = 可是既然{ $given }，{ $symbol } 的位置就不够了。
step-length = 谜底有{ $size }{ $and_given }，所以{ $facts }。
step-length-fails = 可是谜底有{ $size }，既然{ $given }，就会{ $excess ->
   *[more] 太多
    [fewer] 不够
}。
step-conflict = 可是这些不可能同时成立：{ $given }。
step-suppose = 假设{ $fact }。
step-refuted = 这不可能，所以{ $facts }。

## Why?

why-button = 为什么？
why-title-solution = 解法 · { $game }
why-title-guess = 第 { $number } 次猜测前能知道什么
why-solved = 所以谜底是 { $code }
why-stuck = 简单的推理到此为止。把所有组合试一遍，只有一种符合：{ $code }
why-several = 推理到此为止，还有 { $codes } 种组合符合：{ $list }
why-codes-left = 当时还剩 { $codes } 种组合。每次猜测都会按可能的结果把它们分组。
why-split = `{ $code }` 分出的各组大小：{ $sizes }
why-played = 你猜的 { $split }
why-best = 最佳的 { $split }
why-smaller-groups = 落进的那一组越小，后面要猜的次数就越少。
why-could-win = 而且 `{ $code }` 有可能直接猜中，你猜的却不可能。
why-easier-groups = 总的来说，`{ $code }` 分出的各组能更快解完。

## /puzzle

puzzle-about = 找出唯一符合线索的组合
puzzle-level = 不选的话按你的等级分出题，并且计分
puzzle-task = 只有一种组合符合这些线索：**{ $shape }**。
puzzle-retry-task = 这是那一局的线索，只是换了样子。只有一种组合符合：**{ $shape }**。
puzzle-rated = 计分题：不看提示、一次答对才算赢。
puzzle-slipped = 等级分已按输计算，不过你还可以继续解。
puzzle-unrated = 这道题不计分。
puzzle-rating = 推理题等级分：{ $rating }
puzzle-hint-price = 这道题的等级分会按输计算。
puzzle-already = 你还有一道推理题没做完。解出或放弃后才能换下一道。
puzzle-still-open = 另一局已经结束，这道推理题还没做完。如果刚才是它的答案，请再发一次。
puzzle-next-button = 下一题
puzzle-next-step-button = 下一步
sheet-puzzle = 第 { $number } 题
sheet-letters = 每次猜测后面写着它有几个 { bull-letter }、几个 { cow-letter }。
sheet-answers = 答案

## /stats

stats-about = 查看玩家战绩
stats-player = 默认为你自己
stats-mode = 默认为玩得最多的模式
stats-title = 统计
stats-none = { $name } 还没有统计数据。得先玩完一局 `/newgame`
stats-none-in-mode = **{ title-solo }** · 还没玩过这个模式的单人局。
stats-games = **{ title-solo }** · { game-count } · { $wins } 胜
best-play = { $proof ->
   *[proved] 最优策略
    [unproved] 已知最佳策略
}
stats-average = 平均 **{ $average }** · { best-play } { $best_play }
stats-best = 最好成绩：{ guess-count }
stats-best-or-more = 最好成绩：{ guess-count }及以上
stats-hard = 困难模式：{ game-count } · 胜 { $wins } 局 · 平均 **{ $average }**
stats-points = 累计 **{ point-count }** · 第 { $rank } 名
stats-dailies = **每日一题**：解出 { $solved } 题 · 连胜 { $streak } 天 · 最长 { $best } 天
stats-daily-average = 每日一题平均：**{ $average }** 次
stats-daily-skill = 每日一题技术：**{ $skill }**
stats-daily-spread = 每日一题次数分布：{ $spread }
stats-daily-bar = **{ $guesses }** ×{ $games }
stats-team = 组队局：获胜 { $wins } 局，亲自猜中 { $finds } 局
stats-duels = 对战：{ $tally }
stats-rating = 对战等级分：{ $rating }
stats-puzzles = 推理题等级分：**{ $rating }** · { $puzzles } 道赢了 { $solved } 道
stats-against = 对阵 { $rival }：{ $tally }
stats-latest = 最近 { $games } 局：{ $form }
stats-before = 之前 { $games } 局：{ $form }
stats-form-average = 平均 **{ $average }**
chart-alt = 按猜测次数统计局数的条形图。{ $bars }。
chart-alt-bar = { $label }：{ game-count }（{ best-play } { $percent }%）
chart-player = 玩家
chart-best = { $proof ->
   *[proved] 最优策略
    [unproved] 已知最佳策略
}
chart-axis = 猜测次数
chart-trend = 🟡 最近 { $games } 局各用的次数（从旧到新）及前后两半的平均
chart-alt-trend = 最近各局用的次数（从旧到新）：{ $costs }。

## /botguess

botguess-about = 让我来猜你的谜底
botguess-secret = 填上你的谜底，一次看完整局，仅你可见
botguess-title = 机器人来猜 · { mode-name }
botguess-opening = 想一个谜底：{ $shape }。
botguess-guess = **我猜：{ $code }**
botguess-question = { $scoring ->
    [pluses] 几个加号、几个减号？
   *[bulls] 几 A 几 B？
}
botguess-choose = 选择结果
botguess-last-question = 符合你回答的只剩这个了。对吗？
botguess-answer-button = { $scoring ->
    [pluses] { $exact }+ { $near }-
   *[bulls] { feedback-letters }
}
botguess-wrong-button = 猜错了
botguess-found = 我用 { guess-count }猜中了！
botguess-form-title = 你的谜底是什么？
botguess-real-code = 你的谜底是 { $code }
botguess-mistake = 第 { $number } 个回答有误：`{ $code }` 应该是 **{ $right }**，而不是 { $given }。
botguess-no-mistake = 按这个谜底，目前的回答都没错。继续吧，我会猜出来的。
botguess-nothing-fits = 没有哪种组合符合这些回答。重新开始请用 `/botguess`
botguess-not-yours = 这是别人的谜底。想自己出题就用 `/botguess`
botguess-finish-first = { $kind ->
   *[solo] 先玩完你的单人局，不然我猜的就成免费提示了。
    [daily] 先做完你的每日一题，不然我猜的就成免费提示了。
    [duel] 先打完你的对战，不然我猜的就成免费提示了。
    [contest] 先打完你这局比赛，不然我猜的就成免费提示了。
    [puzzle] 先做完你的推理题，不然我猜的就成免费提示了。
    [hidden] 先做完你的玩家出题，不然我猜的就成免费提示了。
    [archive] 先做完你的往期题，不然我猜的就成免费提示了。
}
botguess-finish-elsewhere-first = { $kind ->
   *[daily] 先做完你在别处打开的每日一题，不然我猜的就成免费提示了。
    [duel] 先打完你在别处的对战，不然我猜的就成免费提示了。
    [contest] 先打完你在别处的那局比赛，不然我猜的就成免费提示了。
    [hidden] 先做完你在别处打开的玩家出题，不然我猜的就成免费提示了。
}

## /help

help-about = 规则和命令
help-topic = { $topic ->
   *[Rules] 规则
    [Modes] 模式
    [Solo] 单人
    [Together] 多人
    [Coach] 教练
    [Server] 服务器
}
help-title = 1A2B 猜数字 · { help-topic }
help-example = 假设谜底是 { $secret }
help-next = 第一次玩？给 `/newgame` 加上 `guide:true`，猜的不可能是谜底时我会提醒你。`/daily` 等其他内容见菜单。
help-points = 第 1 到 { $guesses } 次猜中，分别可得 { $table } 积分。
help-mode = **{ mode-name }**：{ $shape }。
help-mode-pays = 积分按 { $percent }% 算。
help-colours = 颜色可以用数字、名称或表情符号输入。
help-choose-mode = 用 `/newgame` 的 `mode` 选项来选模式，或用 `/settings` 把它设为这里的常用模式。
help-solo = 只有单人局才有积分，练习局除外。猜 { $limit } 次还没中就算输，输掉的局按 { $cost } 次计入平均次数。
help-aids = 用“键盘”点一点就能玩，里面的“笔记”可以划掉数字。加上 `guide:true`，如果你猜的组合不可能是谜底，我会提醒你。
help-hard = 用 `hard:true` 时，这样猜就会输。
help-daily = 每日一题的谜底人人相同。每连续解出 { $days } 天得一张保护卡（最多 { $most } 张），用来保住连胜。用 `day` 可以练习往期题。
help-together = 对战是比拼猜同一个谜底；用 `style:turns` 则是各设各的谜底。真人之间的对战算排位，计等级分。选了 `level`，对手就是我。每种对局可以同时各开一局，`/guess` 猜的是你最后打开的那一局。
help-coach = “技术”表示你的猜法离最佳有多近。“运气”表示每次的结果对你多有利，50 算一般。

## /privacy

privacy-about = 导出或删除你的数据
privacy-title = 你的数据
privacy-stored = 在你玩过的每个服务器、私信或群聊里，我会保存你的 Discord ID、昵称和用户名，你的对局、笔记和成绩，你的键盘设置，我发给你的冠军身份组，以及由你执行或针对你的管理操作，比如禁玩。
privacy-seen = 解出每日一题的人能看到你那一题的面板。我也会保存你出的题和引导设置。
privacy-kept = 我读不到消息。我被移出服务器 30 天后，那里的数据就会清除，除非又有人在那里玩。在私信、群聊或我没加入的服务器里，一年没人玩就会清除。
privacy-export-button = 导出
privacy-delete-button = 删除
privacy-exported = 这是你的数据。可能泄露谜底的组合已略去。
privacy-exported-part = 这是你数据的第 { $part } 部分，后面还有。可能泄露谜底的组合已略去。
privacy-exported-last-part = 这是你数据的第 { $part } 部分，也是最后一部分。
privacy-export-failed = 我这边出了点问题，剩下的数据没发出来。请稍后再点一次“导出”。
privacy-delete-title = 删除你的全部数据？
privacy-delete-consequence = 你在所有服务器、私信和群聊里的对局、成绩和连胜都会清除，进行中的对战按弃权处理。此操作无法撤销。
privacy-deleted = 你的数据已删除。为防止借此重来，如果你参加过今天的每日一题、玩家出题、最近的排位对战或某场比赛，我会短暂保留一个标记；禁玩状态则继续有效。冠军身份组的记录会留到我收回它为止。
privacy-delete-failed = 我这边出了点问题，你的部分数据可能还没删掉。请稍后再点一次“删除”。

## /inspect

inspect-about = 核查玩家的对局
inspect-player = 查谁的对局
inspect-title = 最近的对局
inspect-older-title = 更早的对局
inspect-older-button = 更早
inspect-no-games = 没有已结束的对局。
inspect-blocked = **已禁玩。**该玩家不能在这里玩，也不上任何排行榜。
inspect-unsolved = 猜了 { guess-count }，没猜中
inspect-hints = { $hints } 个提示
inspect-luck = 运气 { $luck }
inspect-struck = （已剔除）
inspect-key = 如果每局的技术都是 100，可能是用了解题工具。如果每日一题的运气天天接近 100，可能是谜底泄露了。
inspect-strike-button = 剔除 { $number }
inspect-restore-button = 恢复 { $number }
inspect-block-button = 禁玩
inspect-unblock-button = 解除禁玩
inspect-self = 谁都不能剔除自己的对局，也不能把自己禁玩。
inspect-manager = 只有管理员才能剔除管理员的对局，或将其禁玩。

## /resetgame

resetgame-about = 作废未结束的对局
resetgame-player = 不填则是服务器里的所有对局（仅限管理员）
resetgame-name-a-player = 请指定 `player`。重置所有对局需要“管理服务器”权限。
resetgame-question = 重置所有对局？
resetgame-consequence = 本服务器所有未结束的对局和挑战都会终止。你自己的算放弃，其他人没有任何损失。
resetgame-nothing = { $name } 没有未结束的对局。
resetgame-title = 对局已重置
resetgame-own = { $moderator } 重置了自己的 { game-count }游戏，视为放弃。
resetgame-others = { $moderator } 重置了 { $name } 的 { game-count }游戏，不算输。
resetgame-forfeit = { $moderator } 重置了 { $name } 的 { game-count }游戏，自己的对战按弃权处理。
resetgame-all = { $moderator } 重置了所有未结束的对局，共 { $games } 局。
resetgame-codes-closed = 已截止的玩家出题：{ $codes } 道。未做完的不计。

## /resetscores

resetscores-about = 成绩清零重来
resetscores-player = 默认为所有人
resetscores-undo = 改为撤销最近一次重置
resetscores-none = { $name } 在这里没有成绩。
resetscores-none-any-more = 该玩家在这里已经没有成绩了。
resetscores-question = 重置成绩？
resetscores-consequence = { $name } 的积分、统计和连胜都会从头算起。之后可以撤销。
resetscores-consequence-all = **所有人**的积分、统计和连胜都会从头算起。之后可以撤销。
resetscores-title = 成绩已重置
resetscores-done = { $moderator } 重置了 { $name } 的成绩。
resetscores-done-all = { $moderator } 重置了所有人的成绩。
resetscores-how-to-undo = 用 /resetscores undo:true 可以恢复
resetscores-undone-title = 成绩已恢复
resetscores-undone = { $moderator } 撤销了对 { $name } 的最近一次重置。重置后取得的成绩仍会保留。
resetscores-undone-all = { $moderator } 撤销了对所有人的最近一次重置。重置后取得的成绩仍会保留。
resetscores-nothing-to-undo = 没有可撤销的重置。
resetscores-was-everyones = 该玩家最近一次是和所有人一起重置的。要撤销，请不要填 `player`。

## /settings

settings-about = 查看或修改设置
settings-mode = 这里的常用模式，用于所有对局，明天起也用于每日一题
settings-timezone = 按哪个时区算一天：城市（如 上海）或时差（如 UTC+8）
settings-language = 公开回复和公告的语言
settings-channel = 游戏的主频道；在别处的回复仅本人可见
settings-announce = 在该频道发布每天早上的成绩和比赛结果
settings-champion-role = 发给每周冠军的身份组
settings-private = 把所有单人局设为私密，避免刷屏
settings-moderator-role = 可以重置对局的身份组
settings-clear = 清除频道或身份组设置
settings-title = 设置
settings-not-in-chats = 私信或群聊里只能设置 `mode`、`timezone` 和 `language`，所以没做任何改动。
settings-mode-is = 模式：**{ mode-name }**
settings-mode-is-new = 模式：**{ mode-name }**（每日一题从明天起）
settings-zone-is = 时区：`{ $zone }`（现在 { $time }）
settings-language-is = 语言：**{ $language }**
settings-role-is = 版主身份组：{ $role }
settings-private-is = 私密单人局：{ $state }
settings-channel-is = 频道：{ $channel }
settings-announce-is = 08:00 公告：{ $state }
settings-champion-role-is = 冠军身份组：{ $role }
settings-on = **开**
settings-off = **关**
settings-none = **无**
settings-week = 本周：{ player-count }，{ game-count }
settings-deleted = { $setting ->
   *[channel] 频道已被删除，所以哪里都能玩，也不再发公告。请另选一个 `channel`，或用 `clear` 清除。
    [champion_role] 冠军身份组已被删除。请另选一个 `champion_role`，或用 `clear` 清除。
    [moderator_role] 版主身份组已被删除。请另选一个 `moderator_role`，或用 `clear` 清除。
}
settings-lacks = 我在该频道缺少权限：{ $permissions }。
permission-name = { $permission ->
   *[view-channel] “查看频道”
    [send-messages] “发送消息”
    [embed-links] “嵌入链接”
}
settings-needs-to-post = 要发公告，我需要该频道的“查看频道”“发送消息”和“嵌入链接”权限。
settings-needs-for-role = 要转移身份组，我需要“管理身份组”权限，而且我的身份组得排在它上面。
settings-needs-membership = 我还不是本服务器的成员，得先加入才行。
settings-grant = 如果还没授权，请{ $link }。
settings-grant-link = 授予这些权限
settings-next-attempt = 我会在下次发公告时重试；身份组则在 08:00 重试。
settings-failure = { $failure ->
    [cannot-post] 公告发送失败：我无权在那个频道发言。请在频道权限里允许。
    [channel-gone] 公告发送失败：频道已不存在。请另选一个 `channel`。
    [post-unconfirmed] 有条公告无法确认：Discord 没说是否送达，我没敢冒险再发一遍。
   *[post-refused] 公告发送失败：被 Discord 拒绝了。请检查频道设置和 AutoMod。
    [cannot-move-role] 无法转移身份组。请给我“管理身份组”权限，并把我的身份组拖到它上面。
    [role-gone] 冠军身份组已不存在。请另选一个 `champion_role`。
    [champion-left] 有位冠军已离开服务器，所以没拿到身份组。
    [needs-two-factor] 无法转移身份组：本服务器要求双重认证，需要我的所有者开启。
    [role-is-powerful] 冠军身份组多了别人没有的权限，所以没有发放。请去掉该权限，或另选一个 `champion_role`。
}
settings-announce-needs-channel = 请同时指定 `channel`，我才有地方发公告。没做任何改动。
settings-needs-manage-roles = 设置 `champion_role` 需要“管理身份组”权限。没做任何改动。
settings-role-is-automatic = 这个身份组没法发给任何人：谁拥有它由 Discord 或某个 APP 决定。没做任何改动。
settings-role-is-powerful = 这个身份组有别人没有的权限，不能当奖品。用一个没有权限的即可。没做任何改动。
settings-roles-are-the-same = 冠军身份组和版主身份组不能相同。没做任何改动。
settings-everyone-as-moderator = 那样所有人都会成为版主。请另选一个身份组。没做任何改动。
settings-allow-role = 你还得在“服务器设置 > 整合”里允许，Discord 才会向该身份组显示 `/resetgame` 和 `/inspect`。
settings-bad-zone = “{ $typed }”不是时区，所以没做任何改动。请填附近大城市（如 `上海`）或时差（如 `UTC+8`）。
settings-near-zone = “{ $typed }”不是时区，所以没做任何改动。你要找的是 { $choices } 之类的吗？
settings-ambiguous-zone = “{ $typed }”可能对应多个时区，所以没做任何改动。请从 { $choices } 中选一个。
log-heading = { $place ->
    [chat] **最近的改动**
   *[server] **最近的管理操作**
}
log-empty = 暂无。
log-time = `{ month-name }{ $day }日 { $time }`
log-reset-games = { $moderator } 重置了 { $name } 的对局
log-reset-all-games = { $moderator } 重置了所有对局
log-reset-scores = { $moderator } 重置了 { $name } 的成绩
log-reset-all-scores = { $moderator } 重置了所有成绩
log-undo-scores = { $moderator } 恢复了 { $name } 的成绩
log-undo-all-scores = { $moderator } 恢复了所有成绩
log-end-team-game = { $moderator } 结束了一个组队局
log-start-contest = { $moderator } 开了一场比赛
log-end-contest = { $moderator } 结束了一场比赛
log-strike = { $moderator } 剔除了 { $name } 的一局
log-restore = { $moderator } 恢复了 { $name } 的一局
log-block = { $moderator } 将 { $name } 禁玩
log-unblock = { $moderator } 解除了 { $name } 的禁玩
log-settings = { $moderator } 修改了设置：`{ $changes }`
log-mode = 模式 { mode-name }
log-zone = 时区 { $zone }
log-setting-on = { $setting ->
   *[private] 开启私密
    [role] 设置身份组
    [channel] 设置频道
    [announce] 开启公告
    [champion] 设置冠军身份组
    [language] 设置语言
}
log-setting-off = { $setting ->
   *[private] 关闭私密
    [role] 清除身份组
    [channel] 清除频道
    [announce] 关闭公告
    [champion] 清除冠军身份组
    [language] 清除语言
}

## The terminal

terminal-welcome = 输入组合就能猜，输入 [按钮] 的名称就能按下它。还有 /help、/notes、/as 名字 和 /quit。
terminal-play-again = 再来一局？(Y/N)
terminal-yes-or-no = 请回答 Y 或 N。
terminal-yes-words = 是 是的 好 好的 要 对 行 确认 确定
terminal-no-words = 否 不 不要 不是 算了 取消
terminal-cancelled = 没做任何改动。
terminal-impossible-answer = 没有组合符合这个回答。请输入列出的其中一个；如果之前答错了，请输入“猜错了”。
terminal-no-peeking = 不许偷看！“show”只在加了 --debug 时可用。
terminal-secret = 谜底：{ $secret }
terminal-name-needed = 请给个名字，比如 /as 小明
terminal-secret-again = 请再输入一次你的谜底，或输入“cancel”。
terminal-notes-usage = 用法：/notes { $example }。每用一次，标记就依次变为排除、肯定有、无标记。
terminal-notes-no-game = 笔记只能用在你自己的对局里，而你没有进行中的对局。
terminal-you-are = 你现在是 { $name }。
terminal-score = 总积分：{ $points }
terminal-form = **{ $title }**（{ $shape }，比如 { $example }）：
terminal-role = 身份组 { $id }
terminal-channel = 频道 { $id }
terminal-no-such-command = 没有这个命令。/help 会列出所有命令。
terminal-usage = 用法：{ $usage }
terminal-usage-name = 名字
terminal-usage-text = 文本
