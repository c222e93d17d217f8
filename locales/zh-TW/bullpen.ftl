### Chinese for Taiwan. This is a model-made translation, which no native speaker has checked.
###
### Glossary. The game is 1A2B 猜數字: bull A, cow B, written like 1A2B. Secret 謎底, code 組合, guess 猜 or 猜測,
### clue 線索, daily 每日一題, duel 對戰, team game 合作局, contest 比賽, streak 連勝, hint 提示, review 覆盤,
### Skill 技術, Luck 運氣, strike 剔除, keypad 鍵盤. Points are 分數 and a rating is 等級分. A manager is 管理員 and a
### moderator 版主. The player is 你, informally, and the bot is 我.

## Pieces that other messages share

guess-count = { $guesses } 次
point-count = { $points } 分
game-count = { $games } 局
day-count = { $days } 天
player-count = { $players } 位玩家
mode-name = { $mode ->
   *[classic] 經典
    [plusminus] 加減
    [mastermind] 珠璣妙算
    [baseball] 數字棒球
    [three] 三位
    [number] 四位數
    [five] 五位
    [super] 超級珠璣妙算
}
code-shape = { $symbols ->
   *[different-digits] { $length } 個不重複的數字
    [digits] { $length } 個數字，可重複
    [colours] { $length } 個顏色，可重複
    [different-colours] { $length } 個不重複的顏色
}
code-shape-without-0 = { $shape }（1 到 9）
code-shape-not-0-first = { $shape }，不以 0 開頭
feedback = { $scoring ->
    [pluses] 加號：{ $exact }，減號：{ $near }
   *[bulls] { feedback-letters }
}
feedback-in-words = { $scoring ->
    [pluses] { $exact } 個加號、{ $near } 個減號
   *[bulls] { feedback-letters }
}
feedback-letters = { $exact }{ bull-letter }{ $near }{ cow-letter }
bull-letter = A
cow-letter = B
month-name = { $month }月
date = { month-name }{ $day }日（{ $weekday ->
   *[1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 日
}）
in-minutes = { $minutes } 分鐘後
in-hours = { $hours } 小時後
someone = 某人
sentence-gap = { "" }
list-gap = { "、" }
list-and = { $most }和{ $last }
list-or = { $most } 或 { $last }
confirm = 確定
cancel = 取消
tally = { $won } 勝 · { $drawn } 和 · { $lost } 敗
rating = **{ $points }**（{ $change }）
play = 開始玩
play-again = 再玩一局
option-mode = 要玩哪種規則，預設為這裡的常用模式
choice-name = { $choice ->
   *[classic] 經典
    [plusminus] 加減
    [mastermind] 珠璣妙算
    [baseball] 數字棒球
    [three] 三位
    [number] 四位數
    [five] 五位
    [super] 超級珠璣妙算
    [all] 歷來
    [month] 本月
    [week] 本週
    [today] 今天
    [yesterday] 昨天
    [last-week] 上週
    [last-month] 上個月
    [points] 分數
    [average] 平均次數
    [daily] 每日一題
    [skill] 技術
    [streak] 連勝
    [duels] 對戰勝場
    [rating] 等級分
    [race] 同題競賽
    [turns] 回合制
    [easy] 簡單
    [fair] 普通
    [perfect] 完美
    [m] 15 分鐘
    [h] 1 小時
    [d] 1 天
    [w] 1 週
    [auto] 自動
    [channel] 頻道
    [champion_role] 冠軍身分組
    [moderator_role] 版主身分組
    [puzzles] 推理題
    [medium] 中等
    [hard] 困難
}

## Limits and failures

unknown-request = 目前的版本不支援這個操作。用 `/help` 看看我會什麼。
button-outdated = 這個按鈕來自我的另一個版本，請改用 { $commands }。
unreadable-request = 我讀不懂這個要求，所以沒有任何變更。如果再發生，請告訴機器人的擁有者。
bad-option = `{ $option }` 沒有這個選項。
too-fast = 太快了！請等 { $seconds } 秒再試。
too-busy = 我現在忙不過來，請稍後再試。
failed = 我這邊出了點問題。你的遊戲和分數都還在，請稍後再試。
unconfirmed = 我無法確定剛才有沒有存到。請先看一下你的遊戲再重試。
arrived-too-late = 我太晚才收到，所以沒有任何變更。請再試一次。
form-too-late = 等太久，表單打不開了。請再按一次。
managers-only = 只有管理員能這麼做：需要「管理伺服器」權限。
moderators-only = 只有版主能這麼做：需要有「管理訊息」權限的身分組，或這個伺服器的版主身分組。
administrators-only = 只有擁有「管理者」權限的人，才能對同樣擁有該權限的人這麼做。
servers-only = 這只能在伺服器裡使用。
blocked = 版主已封鎖你，你不能在這裡玩。`/privacy` 仍然可以用。
duel-rival-blocked = 對方目前不能在這裡玩。
away-from-home = 這得讓大家都看到，請到 { $channel } 操作。
needs-external-apps = 這得讓大家都看到，但在這裡只有你看得到我的回覆。你需要「使用外部應用程式」權限，或是把我加進伺服器。
embeds-advice = 下面是空的？請在 Discord 的「設定 > 聊天」開啟嵌入內容和連結預覽。
not-your-question = 這個問題是問別人的。
ticket-spent = 這個按鈕已經用過或過期了，所以沒有任何變更。請重新執行指令。

## The board

title-solo = 單人 · { mode-name }
title-practice = 練習 · { mode-name }，長度 { $length }
title-daily = 每日一題 · { $date }
title-numbered-daily = 每日一題 #{ $number } · { $date }
title-past-daily = 往期題 #{ $number } · { $date }
title-duel = { $style ->
   *[race] 對戰 · { mode-name }
    [turns] 回合制對戰 · { mode-name }
}
title-team = 合作 · { mode-name }
title-contest = 比賽第 { $round }/{ $rounds } 局 · { mode-name }
title-puzzle = 推理題 · { mode-name } · { $difficulty ->
    [easy] 簡單
   *[medium] 中等
    [hard] 困難
}
title-retry = 再試一次 · { mode-name }
title-hidden = 玩家出題 · { mode-name }
title-in-mode = { $title } · { mode-name }
title-hard = { $title } · 困難
board-task = 猜猜我的謎底：**{ $shape }**。
board-how = 按「猜」，或輸入 `/guess` `{ $example }`
board-how-with-keypad = 點出你要猜的組合，再按「送出」。
board-guide = 引導已開啟：你猜的不可能是謎底時，我會提醒你。
board-hard = 困難模式：猜測只要不符合某條線索就輸。沒有引導。
legend-bull = { $alphabet ->
    [colours] 顏色對，位置也對
   *[digits] 數字對，位置也對
}
legend-cow = { $alphabet ->
    [colours] 顏色對，位置不對
   *[digits] 數字對，位置不對
}
legend-plus = `+` 這個數字的位置正確
legend-minus = `-` 謎底有這個數字，但位置不對
legend-dot = `·` 謎底沒有這個數字
board-solved = { $hints ->
    [0] { guess-count }猜中！
   *[other] { guess-count }猜中，用了 { $hints } 個提示！
}
board-earned = **+{ point-count }**
board-out-of-guesses = 次數用完了。謎底是 { $secret }
board-broke-a-clue = 這次猜測不符合線索，輸了。謎底是 { $secret }
board-given-up = 已放棄。謎底是 { $secret }
board-not-solved = 沒猜中。謎底是 { $secret }
board-secret-kept = 沒猜中。還有人在玩，謎底和覆盤要等這一天結束才能看。
board-duel-ended = 你還沒猜完，對戰就結束了。
board-reset = 版主重設了這一局，不列入計算。
board-struck = 版主剔除了這一局，所以不列入計算。
board-prize = 下一次猜中可得 { point-count }。
board-no-prize = 這一局不計分。
board-how-to-earn = 要在 { guess-count }內猜中才能得分。
board-first-win = 你的首勝！接著按「覆盤」看看表現，或試試今天的 `/daily`
board-guesses-left = 還能猜 { guess-count }。
board-standing = 累計 { point-count }，第 { $rank } 名
board-not-counted = 一次都沒猜，所以不列入計算。
board-already-over = 這一局已經結束了。
board-other-mode = 換個模式玩
board-takes-guesses = { $kind ->
   *[solo] /guess 目前猜的是單人局。按「開啟」可切換。
    [daily] /guess 目前猜的是每日一題。按「開啟」可切換。
    [duel] /guess 目前猜的是這場對戰。按「開啟」可切換。
    [team] /guess 目前猜的是合作局。按「開啟」可切換。
    [contest] /guess 目前猜的是這局比賽。按「開啟」可切換。
    [puzzle] /guess 目前猜的是這道推理題。按「開啟」可切換。
    [hidden] /guess 目前猜的是玩家出題。按「開啟」可切換。
    [archive] /guess 目前猜的是往期題。按「開啟」可切換。
}
board-which-game = { $kind ->
   *[solo] （單人局）
    [daily] （每日一題）
    [duel] （對戰）
    [team] （合作局）
    [contest] （比賽）
    [puzzle] （推理題）
    [hidden] （玩家出題）
    [archive] （往期題）
}

## /newgame

newgame-about = 開始單人局
newgame-length = 任何模式都沒有的長度算練習，不計分
newgame-private = 只有你看得到盤面
newgame-guide = 我猜的不可能是謎底時提醒我
newgame-hard = 每次猜測都必須符合所有線索，否則就輸
newgame-button = 開新局
newgame-bad-length = 組合的長度要在 { $least } 到 { $most } 之間。
newgame-already = 你還有一局在進行。先玩完或放棄，才能開新局。
newgame-guide-on = 已開啟引導，這一局和以後都有效。
newgame-guide-off = 已關閉引導，這一局和以後都有效。

## /guess

guess-about = 猜謎底
guess-code = 例如 0123；珠璣妙算用 1 到 6 代表顏色，例如 1453
guess-button = 猜
guess-open-button = { $kind ->
   *[solo] 開啟單人局
    [daily] 開啟每日一題
    [duel] 開啟對戰
    [team] 開啟合作局
    [contest] 開啟比賽
    [puzzle] 開啟推理題
    [hidden] 開啟玩家出題
    [archive] 開啟往期題
}
guess-form-title = { $kind ->
   *[solo] 單人局：第 { $number } 次猜測
    [daily] 每日一題：第 { $number } 次猜測
    [duel] 對戰：第 { $number } 次猜測
    [team] 合作局：第 { $number } 次猜測
    [contest] 比賽：第 { $number } 次猜測
    [puzzle] 推理題：第 { $number } 次猜測
    [hidden] 玩家出題：第 { $number } 次猜測
    [archive] 往期題：第 { $number } 次猜測
}
form-example = 例如 { $example }
form-clues = **目前的線索，由新到舊**
guess-which = 這次要猜哪一局？選好之前不會用掉次數。
guess-which-button = { $kind ->
   *[solo] 單人局
    [daily] 每日一題
    [duel] 對戰
    [team] 合作局
    [contest] 比賽
    [puzzle] 推理題
    [hidden] 玩家出題
    [archive] 往期題
}
guess-went-to = { $kind ->
   *[solo] 剛才操作的是你的單人局。按「開啟」可切換。
    [daily] 剛才操作的是你的每日一題。按「開啟」可切換。
    [duel] 剛才操作的是你的對戰。按「開啟」可切換。
    [team] 剛才操作的是你的合作局。按「開啟」可切換。
    [contest] 剛才操作的是你的比賽。按「開啟」可切換。
    [puzzle] 剛才操作的是你的推理題。按「開啟」可切換。
    [hidden] 剛才操作的是你的玩家出題。按「開啟」可切換。
    [archive] 剛才操作的是你的往期題。按「開啟」可切換。
}
guess-no-game = 你沒有進行中的遊戲。
guess-game-damaged = 你這一局在我的資料庫裡損毀了，無法繼續。請開新局。
guess-no-game-of-kind = { $kind ->
   *[solo] 你沒有進行中的單人局。用 `/newgame` 開一局。
    [daily] 你沒有進行中的每日一題。用 `/daily` 開始。
    [duel] 你沒有進行中的對戰。用 `/duel` 開一場。
    [team] 你沒有進行中的合作局。用 `/team` 開一局。
    [contest] 你沒有進行中的比賽局。用 `/contest` 查看比賽。
    [puzzle] 你沒有進行中的推理題。用 `/puzzle` 開一道。
    [hidden] 你沒有進行中的玩家出題。
    [archive] 你沒有進行中的往期題。用 `/daily` 開始。
}
guess-awaiting-rival = 這場對戰你已經猜完了，也沒有其他進行中的遊戲。
guess-game-gone = 那一局已經不存在了。
guess-not-your-board = 這是別人的盤面，不過你可以自己開一局。
guess-already-tried = { $code } 在第 { $number } 次就猜過了，結果是 **{ feedback }**。
code-too-long = 超過 { $most } 個字元了。
code-letter-o = 字母 { $typed } 不是數字。你是想打 0 嗎？
code-stray = { $alphabet ->
    [colours] 「{ $typed }」不是顏色。
   *[digits] 「{ $typed }」不是數字。
}
code-wrong-length = { $alphabet ->
    [colours] 你輸入了 { $found } 個顏色，但需要 { $length } 個。
   *[digits] 你輸入了 { $found } 個數字，但需要 { $length } 個。
}
code-repeated = **{ $digit }** 重複了。
code-unused = 這個模式裡沒有「{ $typed }」。
code-leading-zero = 不能以 0 開頭。
code-advice = { $alphabet ->
    [colours] 請輸入 { $shape }，例如 `{ $example }`。顏色有 { $colours }。
   *[digits] 請輸入 { $shape }，例如 `{ $example }`。
}

## The guide

guide-warning = { $code } 不可能是謎底。
guide-why = 第 { $number } 條線索中，{ $earlier } 的結果是 **{ $got }**。如果謎底是 { $code }，結果就會是 { $would }。
guide-free = 這次沒有用掉次數。
guide-enter-again = 再按一次「送出」也能照猜。
guide-anyway-button = 還是要猜
guide-played = { $code } 已經在你的盤面上了。
guide-offer = 剛才有 { $guesses } 次猜的不可能是謎底。引導可以免費提醒你。
guide-offer-button = 帶引導再玩

## The keypad

keypad-button = 鍵盤
keypad-key = { $symbol }
keypad-erase = 倒退
keypad-enter = 送出
keypad-notes = 筆記
keypad-draft = 你要猜：{ $draft }
keypad-noting = { $alphabet ->
    [colours] 點顏色：一下是排除，兩下是確定有。記好後按「筆記」。
   *[digits] 點數字：一下是排除，兩下是確定有。記好後按「筆記」。
}
keypad-out = 排除：{ $symbols }
keypad-in = 確定有：{ $symbols }
keypad-repeated = 已經有 **{ $digit }** 了。
keypad-full = 已經滿了。請按「送出」或「倒退」。
keypad-closed = 這裡不用再猜了。
keypad-short = { $alphabet ->
    [colours] 請先再點 { $missing } 個顏色。
   *[digits] 請先再點 { $missing } 個數字。
}

## /giveup

giveup-about = 結束這局並揭曉謎底
giveup-button = 放棄
giveup-title = { $kind ->
   *[solo] 要放棄單人局嗎？
    [daily] 要放棄每日一題嗎？
    [duel] 要放棄對戰嗎？
    [team] 要放棄合作局嗎？
    [contest] 要放棄這局比賽嗎？
    [puzzle] 要放棄推理題嗎？
    [hidden] 要放棄玩家出題嗎？
    [archive] 要放棄往期題嗎？
}
giveup-counted = 你會看到謎底，這局以 { guess-count }計入平均。
giveup-not-counted = 你會看到謎底，這局不列入計算。
giveup-daily = 會用掉一張保護卡或中斷連勝，不能重來，謎底也要明天才看得到。
giveup-duel = 你的對手會獲勝。
giveup-contest = 這局在比賽中以 { guess-count }計算。
giveup-team = 這一局會結束，頻道裡所有人都不能再猜。
giveup-puzzle = 你會看到答案，推理題等級分會下降。
giveup-hidden = 不能重來，謎底要等截止後才看得到。
giveup-not-starter = 只有開局的人或版主能放棄合作局。

## /leaderboard

leaderboard-about = 看看這裡誰領先
leaderboard-period = 預設為歷來；每日一題則預設為今天
leaderboard-by = 預設為分數
leaderboard-mode = 要看哪個模式的平均次數，預設為這裡的常用模式
period-name = { $period ->
   *[all] 歷來
    [month] 本月
    [week] 本週
    [today] 今天
    [yesterday] 昨天
    [last-week] 上週
    [last-month] 上個月
}
leaderboard-points = 分數 · { period-name }
leaderboard-average = { mode-name }平均次數 · { period-name }
leaderboard-streaks = 每日一題連勝
leaderboard-duels = 對戰勝場 · { period-name }
leaderboard-dailies = 每日一題 · { period-name }
leaderboard-todays-daily = **今天的每日一題**
leaderboard-activity = 目前為止：{ game-count }，{ player-count }。
leaderboard-dailies-note = 先比誰當天解開的題數多，再比誰次數少，最後比誰技術高
leaderboard-skill = 每日一題技術 · { period-name }
leaderboard-skill-note = 滿分 100，玩滿 { $dailies } 題才上榜。沒猜中的算 0
leaderboard-skill-figure = 技術 { $skill }
leaderboard-solved = 解開 { $solved } 題
leaderboard-was-empty = 沒有人上榜。
leaderboard-ratings = 對戰等級分
leaderboard-rating-note = 需打滿 { $duels } 場計等級分的對戰，對手至少 { $rivals } 位，最近 { $days } 天內至少打過 1 場
leaderboard-puzzles-note = 至少做過 { $puzzles } 道計分推理題
leaderboard-provisional = 尚未排名
leaderboard-every-mode = 所有模式都算
leaderboard-average-note = 每局平均猜幾次，玩滿 { game-count }才上榜
leaderboard-daily-note = 先比誰次數少，再比誰技術高
leaderboard-streak-note = 連續猜中的天數
page-of-pages = 第 { $page }/{ $pages } 頁
leaderboard-kind = { $by ->
   *[points] 分數
    [average] { mode-name }平均次數
    [daily] 每日一題
    [skill] 每日一題技術
    [streak] 每日一題連勝
    [duels] 對戰勝場
    [rating] 對戰等級分
    [puzzles] 推理題等級分
}
leaderboard-period-choice = { $period ->
   *[all] 歷來
    [month] 本月
    [week] 本週
    [today] 今天
    [yesterday] 昨天
    [last-week] 上週
    [last-month] 上個月
}
leaderboard-no-modes = 這裡不適用 `mode`：只有平均次數會分模式計算。
leaderboard-no-periods = { $by ->
   *[streak] 這裡不適用 `period`：列出的是還在持續的連勝。
    [rating] 這裡不適用 `period`：列出的是目前的等級分。
    [puzzles] 這裡不適用 `period`：列出的是目前的等級分。
}
leaderboard-namesake = { $name }（{ $mark }）
leaderboard-empty = 還沒有人上榜。搶頭香就用 `{ $command }`
leaderboard-not-solved = 沒猜中
leaderboard-unranked = 再玩 { $games } 局就能上榜
leaderboard-you = ← 你
page-previous = 上一頁
page-next = 下一頁
number = { $number }

## /daily

daily-about = 玩今天的每日一題
daily-day = 往期每日一題的編號，用來練習
daily-no-such-day = { $latest ->
    [0] 這裡還沒有過每日一題。
   *[other] 沒有這一期。這裡的編號是 1 到 { $latest }。
}
archive-stake = 這是練習，不影響排行榜和連勝。
daily-unfinished = 昨天的每日一題還沒玩完。開啟今天的就等於放棄它，會用掉一張保護卡或中斷連勝。
daily-unfinished-spared = 昨天的每日一題還沒玩完。開啟今天的就等於放棄它，不過我昨天離線了，所以連勝不會中斷。
daily-finish-button = 玩完昨天的
daily-next-button = 玩今天的
daily-next = 下一題會在 { $when }開放。
daily-used = 你今天的機會已經用掉了。
daily-first = 你是今天第一個玩完的。
daily-others = { $players ->
    [1] 今天另外只有一位玩家，用 { guess-count }猜中。
   *[other] 今天其他 { $players } 位玩家中有 { $solved } 位猜中，平均猜 { $average } 次。
}
daily-others-failed = { $players ->
    [1] 今天另外只有一位玩家，對方沒猜中。
   *[other] 今天其他 { $players } 位玩家都還沒猜中。
}
daily-beaten = 你領先 { $behind } 位玩家。
daily-late = 這題的日期已過：連勝會保留，但排行榜上不算猜中。
daily-streak = 連勝：{ day-count }
daily-par = 標準桿 { $par }
daily-par-explained = 標準桿 { $par }：最佳策略解這題所用的次數。
daily-freezes = 保護卡 { $freezes } 張
daily-freeze-earned = 整整一週！漏掉或沒解開的那天，保護卡能保住連勝。
daily-freeze-spent = 用掉一張保護卡，保住了連勝。
daily-others-button = 其他人
daily-no-others = 還沒有別人玩完。
daily-others-for-solvers = 解開每日一題後才能看別人的盤面。
daily-first-win = 第一次解開每日一題！按「分享」炫耀一下，或用 `/newgame` 賺分數
share-button = 分享
daily-shared-solved = **{ guess-count }猜中**
daily-shared-late = 過了當天才完成
daily-shared-unsolved = 猜了 { guess-count }，沒猜中
daily-nothing-to-share = 每日一題要玩完才能分享。

## /duel

duel-about = 和朋友或我對戰
duel-opponent = 不指定的話，任何人都能接受
duel-style = 同題競賽是猜同一個謎底，回合制是輪流猜對方的；預設為同題競賽
duel-level = 立刻和我來一場回合制對戰
duel-accept-button = 接受
duel-decline-button = 拒絕
duel-rematch-button = 再戰一場
duel-challenges = { $challenger } 向 { $opponent } 發起挑戰！
duel-challenges-anyone = { $challenger } 向所有人發起挑戰！
duel-terms = { $style ->
   *[race] 謎底相同，盤面各自保密。次數少的獲勝。
    [turns] 雙方各設一個謎底，輪流猜。
}
duel-challenge-time = 挑戰會在 { $when }失效。
duel-or-the-bot = 沒人在嗎？用 /duel 指定 level，我陪你玩。
duel-accepted = { $accepter } 接受了 { $challenger } 的挑戰。
duel-nudge = { $name }，你的盤面準備好了。
duel-time = 對戰會在 { $when }結束。
duel-withdrawn = { $name } 撤回了挑戰。
duel-declined = { $name } 拒絕了挑戰。
duel-against = 對手是 { $rival }。次數少的獲勝，{ $when }結束。
duel-rival-finished = { $rival } 已經玩完。次數少的獲勝，{ $when }結束。
duel-waiting = 正在等 { $rival } 猜完。對戰會在 { $when }結束。
duel-won = 你在對戰中贏了 { $rival }。
duel-lost = 你在對戰中輸給了 { $rival }。
duel-drawn = 你和 { $rival } 平手。
duel-void = 和 { $rival } 的對戰已逾時或被重設，沒有人獲勝。
duel-last-was-void = 你的上一場對戰已逾時或被重設，沒有人獲勝。
duel-last-was-given-up = 這樣就算 { $name } 放棄了和我的那場對戰。
duel-result-win = { $name } **獲勝！**
duel-result-draw = **平手！**
duel-result-secret = 謎底是 { $secret }
duel-side-solved = { $name } 用 { guess-count }猜中
duel-side-out-of-guesses = { $name } 的次數用完了
duel-side-gave-up = { $name } 放棄了
duel-side-spared = { $name } 不必猜完
duel-side-outrun = { $name } 猜了 { guess-count }還沒猜中
duel-rating = { $name }：等級分 { $rating }
duel-record = { $name } 對 { $rival }：{ $tally }
duel-unrated-no-guess = 輸的一方沒猜過，所以不計等級分。
duel-unrated-limit = 不計等級分：24 小時內你們倆已經打滿 3 場，或是有人刪除過資料。
duel-side-out-of-time = { $name } 的時間用完了
duel-already = 你已經在對戰中了，一次只能打一場。
duel-with-self = 你不能和自己對戰。想一個人玩，試試 `/newgame`
duel-with-bot = 那個機器人不會對戰，但我會：用 `/duel` 指定 `level`。
duel-level-with-person = `level` 是和我對戰時用的，不能和 `opponent` 一起填。
duel-race-with-bot = 我只玩回合制。請不要填 `style`。
duel-opponent-busy = { $name } 正在對戰中，等結束後再試。
duel-challenge-waiting = 你的上一個挑戰還在等人接受。先按「拒絕」才能發起新的。
duel-own-challenge = 這是你自己的挑戰。有人接受時會通知你。
duel-not-invited = 這個挑戰是給別人的。想自己發起就用 `/duel`
duel-not-your-challenge = 只有當事人能取消挑戰。
duel-challenge-gone = 這個挑戰已經過期或取消了。
duel-challenge-taken = 這個挑戰已經被接受了。
duel-not-yours = 那不是你的對戰。想自己開一場就用 `/duel`
duel-rival-gone = 你的對手已經離開遊戲。想另找對手就用 `/duel`

## A duel in turns

bot-name = { $level ->
    [easy] 簡單機器人
   *[fair] 普通機器人
    [perfect] 完美機器人
}
turns-task = 雙方各設一個謎底：**{ $shape }**。用較少次數猜中對方的就獲勝。
turns-has-chosen = { $name } 準備好了。
turns-is-choosing = { $name } 還沒設好。
turns-choose-by = 設定謎底的時間會在 { $when }截止。
turns-choose-button = 設定謎底
turns-random-button = 隨機
turns-call-off-button = 取消對戰
turns-secret-button = 我的謎底
turns-form-title = 你的謎底
turns-own-secret = 你的謎底是 { $secret }
turns-answer = { $code } 的結果是 { $feedback }
turns-to-move = **輪到** { $name }。{ $when }截止。
turns-last-chance = 猜中了！{ $name } 還有**一次機會追平**。{ $when }截止。
turns-last-round = **最後一回合，輪到** { $name }。{ $when }截止。
turns-bots-move = 我猜了 { $code }：{ feedback-in-words }。
turns-secret-was = { $name } 的謎底是 { $secret }
turns-void = 這場對戰已取消或逾時，沒有人獲勝。
turns-nudge-choose = { $name }，對戰開始了，請設定你的謎底。
turns-nudge-move = { $name }，輪到你了。
turns-nudge-over = { $name }，你的對戰結束了。
turns-not-your-turn = 還沒輪到你，所以這次不算。
turns-elsewhere = 這場對戰在 { $channel } 進行，對手在那裡才看得到。請到那裡操作。
turns-choose-first = 請先設定你自己的謎底。
turns-rival-is-choosing = 你的對手還沒設定謎底。
turns-already-chosen = 你已經設定好謎底了。

## /team

team-about = 大家一起猜
team-already = 這個頻道已經有一局在進行了。
team-found-by = { $name } 猜中了！
team-task = 這裡的人都能猜。謎底是 **{ $shape }**。

## /hide

hide-about = 出一道題讓別人來猜
hide-challenge-button = 發起挑戰
hide-results-button = 結果
hide-hid = { $name } 出了一道題：**{ $shape }**。
hide-challenged = { $name } 用 **{ guess-count }** 贏了一局。換個新謎底，你能更快嗎？謎底是{ $shape }。
hide-terms = 其他人每人一次機會，私下進行。{ $when }截止。
hide-task = 找出謎底：**{ $shape }**。
hide-closes = { $when }截止。
hide-to-beat = 要超越的成績：{ guess-count }。
hide-void = 這道題提前截止了，或被管理員重設。這一局不計。
hide-beaten = 超越了 { guess-count } 的成績！
hide-equalled = 和要超越的成績打平。
hide-unbeaten = 要超越的成績是 { guess-count }。
hide-secret-kept = 沒解開。截止後可在「結果」裡看謎底。
hide-still-open = 謎底在截止時公開（{ $when }）。
hide-closed = 已截止。謎底是 { $secret }
hide-tally = { player-count } · { $found } 人解開
hide-too-many = 你在這裡已有 { $most } 道題未截止，已到上限。每道題一天後截止。
hide-already-challenged = 那一局你已經發起過挑戰了。
hide-own = 這是你出的題，留給別人猜吧。
hide-is-closed = 那道題已經截止。
hide-was-tried = 那道題你已經玩過了。
hide-another-first = 你還有另一道題沒玩完。玩完或放棄後再按一次。

## /contest

contest-about = 查看或參加比賽
contest-start = 舉辦比賽，並選擇要辦多久（限版主）
contest-games = 每位玩家玩幾局，預設為 5
contest-title = 比賽 · { mode-name }，{ game-count }
contest-result-title = 比賽結果 · { mode-name }，{ game-count }
contest-terms = 每個人各有自己的謎底，總次數最少的獲勝。比賽會在 { $when }結束。
contest-ends = 比賽會在 { $when }結束。
contest-key = { player-count }。每局最多算 { $most } 次，輸掉或沒玩的也算這麼多。
contest-played = 已玩 { $played }/{ $games } 局
contest-nobody-played = 沒有人玩完任何一局。
contest-join-button = 參加
contest-next-button = 下一局
contest-standings-button = 排名
contest-end-button = 結束
contest-end-question = 現在就結束比賽嗎？
contest-end-consequence = 沒玩完或沒玩的每局算 { $most } 次，成績就此確定。
contest-none = 這裡還沒辦過比賽。版主可以用 `/contest` 指定 `start` 來舉辦。
contest-needs-start = 請一併填上 `start`，指定比賽要辦多久。
contest-going = 已經有比賽在進行了。請先用 `/contest` 結束那一場。
contest-over = 那場比賽已經結束。用 `/contest` 查看最新一場。
contest-entry-used = 你已經參加過這場比賽了。
contest-played-out = 你的每一局都玩完了。用 `/contest` 查看排名。

## The morning's post

morning-title = 今天的每日一題開放了
morning-yesterday = **昨天，{ $date }** · { player-count }
morning-champions = { $champions ->
    [1] **上週冠軍**
   *[other] **上週的 { $champions } 位冠軍**
}
morning-streak = 本伺服器連勝：**{ day-count }**
morning-more = …還有 { $more } 位
morning-unsolved = 沒有人猜中。

## /hint

hint-about = 要一個提示，算多猜一次
hint-button = 提示
hint-title = 提示
hint-question = 要用提示嗎？
hint-price = 這會算成多猜一次。
hint-price-last-point = 這會算成多猜一次，之後猜中也拿不到分數了。
hint-price-in-points = 這會算成多猜一次，所以下一次猜中只能得 { point-count }，而不是 { $before } 分。
hint-codes-left = { $codes ->
    [1] 只剩 1 種組合符合。
   *[other] 還有 { $codes } 種組合符合。
}
hint-codes-listed = 還有 { $codes } 種組合符合：{ $list }。
hint-best = **最佳猜法：{ $code }**
hint-cannot-win = 最佳猜測不可能是謎底，但能問出最多資訊：依結果可把這些組合分成 { $groups } 組，最大的一組有 { $most } 種。
hint-wrong-notes = 你的筆記寫著「{ $facts }」，但這和線索矛盾。
hint-estimate = 這只是估計：剩下的組合太多，無法確定。
hint-was-free = 第一次猜之前，提示是免費的。
hint-was-paid = 這個提示已經算過了，不會再多算。
hint-cost-a-step = 這個提示算成多猜一次。
hint-none = { $kind ->
   *[solo] 練習局沒有提示，只有計分的單人局才有。
    [daily] 每日一題沒有提示，只有計分的單人局才有。
    [duel] 對戰沒有提示，只有計分的單人局才有。
    [team] 合作局沒有提示，只有計分的單人局才有。
    [contest] 比賽沒有提示，只有計分的單人局才有。
    [hidden] 玩家出題沒有提示，只有計分的單人局才有。
    [archive] 往期題沒有提示，只有計分的單人局才有。
}
hint-moved-on = 盤面已經變了，所以那個提示不算次數。需要的話，請重新要一次提示。

## /review

review-about = 覆盤你的上一局
review-button = 覆盤
review-retry-button = 再試一次
review-title = 覆盤 · { $game }
review-too-short = **這局太短，無法評分。**
review-all-helped = **每一步都看了提示，無法評估技術。**
review-luck = 運氣 { $luck }，滿分 100
review-skill-and-luck = 技術 { $skill } · 運氣 { $luck }，滿分 100
review-summary = { $play ->
    [perfect] { $fortune ->
        [good] **表現完美，運氣也很好。**
       *[ordinary] **表現完美，運氣普通。**
        [bad] **表現完美，可惜運氣不好。**
    }
    [strong] { $fortune ->
        [good] **表現出色，運氣也很好。**
       *[ordinary] **表現出色，運氣普通。**
        [bad] **表現出色，可惜運氣不好。**
    }
   *[fair] { $fortune ->
        [good] **表現還可以，運氣很好。**
       *[ordinary] **表現還可以，運氣普通。**
        [bad] **表現還可以，可惜運氣不好。**
    }
    [loose] { $fortune ->
        [good] **還有進步空間，不過運氣很好。**
       *[ordinary] **還有進步空間，運氣普通。**
        [bad] **還有進步空間，運氣也不太好。**
    }
}
review-best = 最佳
review-good = 不錯
review-inaccuracy = 普通
review-mistake = 欠佳
review-blunder = 大失誤
review-left = 剩 { $codes } 種組合
review-still-left = 還是剩 { $codes } 種組合
review-solved = 猜中了！
review-after-hint = 看過提示
review-saves = 改猜 `{ $better }` 可以少猜 { $share } 次。
review-saves-whole = 改猜 `{ $better }` 可以少猜整整一次。
review-ignored-clue = 這和第 { $clue } 條線索不符。
review-lost-it = 它不符合第 { $clue } 條線索，因此輸了這一局。
review-lesson-first-guess = 這個模式的第一次猜什麼都一樣好，技術從第二次才開始算。
review-lesson-helped = 看過提示後的猜測不計入技術。下一局試試少用提示。
review-lesson-faultless = 每一次都猜得不能再好了。
review-lesson-near-faultless = 每一次都是最佳猜法，或非常接近。
review-lesson-taught-nothing = 第 { $number } 次沒問出新資訊：它的結果從已有的線索就推得出來。
review-lesson-lucky-win = 第 { $number } 次靠運氣猜中了。平均來說，換個猜法會更快結束。
review-lesson-ignored-clue = 第 { $number } 次猜的不可能是謎底：第 { $clue } 條線索中，`{ $code }` 的結果是 { $answer }。每次猜之前，記得核對所有線索。
review-lesson-split = 第 { $number } 次損失最大。挑猜法時，要讓各種可能的結果把剩下的組合分得越細越好。
review-key = 「剩」是指還可能是謎底的組合數。「少猜」的次數是平均值。
review-key-estimate = ≈ 表示估計值。
review-key-cut-short = 只評前 { $guesses } 次猜測。
review-nothing = 你還沒有玩完的遊戲可以覆盤。開一局吧：`/newgame`
review-private = 那一局不公開，只有玩家本人能覆盤。
review-stays-private = 只能分享自己的遊戲，而且要等別人都不能再猜這個謎底。
review-must-wait = 別人還能玩這個謎底，覆盤要等一等。
review-practice = 那是練習局，教練不覆盤。
review-unfinished = 只有猜過而且已經結束的遊戲才能覆盤。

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
    [2] 兩
    [3] 三
    [4] 四
    [5] 五
   *[6] 六
}個
fact-in = 有{ $symbols }
fact-out = 沒有{ $symbols }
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
fact-no-leading-zero = 謎底不能以0開頭
fact-gives = { $symbol }已經算{ $amount }
fact-because = { $fact }（因為{ $grounds }）
step-key = { $what ->
   *[digits] 「命中」是 A 和 B 的總數。
    [colours] 「命中」是 A 和 B 的總數，謎底的每個位置只算一次。
    [marks] 「記號」是加號和減號的總數：只要數字在謎底裡，重複的也各得一個。記號的順序與數字的位置無關。
}
step-things = { $what ->
   *[digits] 命中
    [colours] 命中
    [marks] 記號
    [bulls] {" "}A
    [cows] {" "}B
    [pluses] 加號
    [minuses] 減號
}
step-amount = { count-in-words }{ step-things }
step-score = { $guess } { $count ->
    [0] 沒有{ step-things }
   *[other] 有{ step-amount }
}
step-score-of-two = { $guesses } 一共有{ $amount }
step-size = { count-in-words }{ $alphabet ->
   *[digits] 數字
    [colours] 顏色
}
step-and = ，而且{ $given }
step-but = ，但{ $given }
step-clue = { $score }{ $and_given }，所以{ $facts }。
step-has = { $score }{ $and_given }。
step-then = 已知{ $given }，所以{ $facts }。
step-so = 所以{ $facts }。
step-without = 不算{ $symbol }最多只有{ $amount }，所以{ $facts }。
step-repeats = { $guess } 裡有{ count-in-words }{ $symbol }。
step-otherwise = 否則就會多出一個{ $scoring ->
   *[bulls] {" "}B
    [pluses] 減號
}。
step-one-more = 謎底裡再多一個的話，{ $guess } 裡剩下的那個同色就成了 B。
step-clue-fails = 可是 { $score }，既然{ $given }，{ step-things }就會{ $excess ->
   *[more] 太多
    [fewer] 不夠
}。
step-rest-is = { $score }，所以{ $many ->
    [1] 這一猜
   *[other] 這兩猜
}以外的{ $alphabet ->
   *[digits] 數字在謎底裡正好有
    [colours] 顏色在謎底裡最多有
}{ count-in-words }。
step-rest-full = 其中{ $given }，沒有空位了，所以{ $facts }。
step-rest-left = 其中{ $given }，只剩{ $left }，所以{ $facts }。
step-rest-fails = 可是其中{ $given }，這就{ $excess ->
   *[more] 太多
    [fewer] 不夠
}了。
step-compared = 從 { $from } 到 { $to }，{ $change }，結果{ $effect }。
step-change-of-symbols = 只是把{ $old }換成了{ $new }
step-change-of-places = 只有{ $places }變了
step-gain = 多了{ $amount }
step-no-gain = { step-things }的個數沒變
step-place = 既然{ $given }，{ $place }就只剩一個{ $alphabet ->
   *[digits] 數字
    [colours] 顏色
}可選：{ $facts }。
step-place-fails = 可是既然{ $given }，{ $place }就什麼都放不了。
step-symbol = 既然{ $given }，{ $symbol }就只有一種放法：{ $facts }。
step-no-room = 既然{ $given }，{ $symbol }就{ $count ->
    [0] 沒有位置可放
   *[other] 只剩{ count-in-words }位置
}，所以{ $facts }。
step-symbol-fails = 可是既然{ $given }，{ $symbol } 的位置就不夠了。
step-length = 謎底有{ $size }{ $and_given }，所以{ $facts }。
step-length-fails = 可是謎底有{ $size }，既然{ $given }，就會{ $excess ->
   *[more] 太多
    [fewer] 不夠
}。
step-conflict = 可是這些不可能同時成立：{ $given }。
step-suppose = 假設{ $fact }。
step-refuted = 這不可能，所以{ $facts }。

## Why?

why-button = 為什麼？
why-title-solution = 解法 · { $game }
why-title-guess = 第 { $number } 次猜測前能知道什麼
why-solved = 所以謎底是 { $code }
why-stuck = 簡單的推理到此為止。把所有組合試一遍，只有一種符合：{ $code }
why-several = 推理到此為止，還有 { $codes } 種組合符合：{ $list }
why-codes-left = 當時還剩 { $codes } 種組合。每次猜測都會依可能的結果把它們分組。
why-split = `{ $code }` 分出的各組大小：{ $sizes }
why-played = 你猜的 { $split }
why-best = 最佳的 { $split }
why-smaller-groups = 落進的那一組越小，後面要猜的次數就越少。
why-could-win = 而且 `{ $code }` 有可能直接猜中，你猜的卻不可能。
why-easier-groups = 整體來說，`{ $code }` 分出的各組能更快解完。

## /puzzle

puzzle-about = 找出唯一符合線索的組合
puzzle-level = 不選的話依你的等級分出題，並且計分
puzzle-task = 只有一種組合符合這些線索：**{ $shape }**。
puzzle-retry-task = 這是那一局的線索，只是換了樣子。只有一種組合符合：**{ $shape }**。
puzzle-rated = 計分題：不看提示、一次答對才算贏。
puzzle-slipped = 等級分已按輸計算，不過你還可以繼續解。
puzzle-unrated = 這道題不計分。
puzzle-rating = 推理題等級分：{ $rating }
puzzle-hint-price = 這道題的等級分會按輸計算。
puzzle-already = 你還有一道推理題沒做完。解出或放棄後才能換下一道。
puzzle-still-open = 另一局已經結束，這道推理題還沒做完。如果剛才是它的答案，請再傳一次。
puzzle-next-button = 下一題
puzzle-next-step-button = 下一步
sheet-puzzle = 第 { $number } 題
sheet-letters = 每次猜測後面寫著它有幾個 { bull-letter }、幾個 { cow-letter }。
sheet-answers = 答案

## /stats

stats-about = 查看玩家的戰績
stats-player = 預設為你自己
stats-mode = 預設為最常玩的模式
stats-title = 統計
stats-none = { $name } 還沒有統計資料。要先玩完一局 `/newgame`
stats-none-in-mode = **{ title-solo }** · 還沒玩過這個模式的單人局。
stats-games = **{ title-solo }** · { game-count } · { $wins } 勝
best-play = { $proof ->
   *[proved] 完美玩法
    [unproved] 已知最佳玩法
}
stats-average = 平均 **{ $average }** · { best-play } { $best_play }
stats-best = 最佳紀錄：{ guess-count }
stats-best-or-more = 最佳紀錄：{ guess-count }以上
stats-hard = 困難模式：{ game-count } · 勝 { $wins } 局 · 平均 **{ $average }**
stats-points = 累計 **{ point-count }** · 第 { $rank } 名
stats-dailies = **每日一題**：解開 { $solved } 題 · 連勝 { $streak } 天 · 最長 { $best } 天
stats-daily-average = 每日一題平均：**{ $average }** 次
stats-daily-skill = 每日一題技術：**{ $skill }**
stats-daily-spread = 每日一題次數分布：{ $spread }
stats-daily-bar = **{ $guesses }** ×{ $games }
stats-team = 合作局：獲勝 { $wins } 局，親自猜中 { $finds } 局
stats-duels = 對戰：{ $tally }
stats-rating = 對戰等級分：{ $rating }
stats-puzzles = 推理題等級分：**{ $rating }** · { $puzzles } 道贏了 { $solved } 道
stats-against = 對上 { $rival }：{ $tally }
stats-latest = 最近 { $games } 局：{ $form }
stats-before = 之前 { $games } 局：{ $form }
stats-form-average = 平均 **{ $average }**
chart-alt = 依猜測次數統計局數的長條圖。{ $bars }。
chart-alt-bar = { $label }：{ game-count }（{ best-play } { $percent }%）
chart-player = 玩家
chart-best = { $proof ->
   *[proved] 完美玩法
    [unproved] 已知最佳玩法
}
chart-axis = 猜測次數
chart-trend = 🟡 最近 { $games } 局各用的次數（從舊到新）及前後兩半的平均
chart-alt-trend = 最近各局用的次數（從舊到新）：{ $costs }。

## /botguess

botguess-about = 換我來猜你的謎底
botguess-secret = 填入你的謎底，一次看完整局，只有你看得到
botguess-title = 機器人來猜 · { mode-name }
botguess-opening = 請想一個謎底：{ $shape }。
botguess-guess = **我猜：{ $code }**
botguess-question = { $scoring ->
    [pluses] 幾個加號、幾個減號？
   *[bulls] 幾 A 幾 B？
}
botguess-choose = 選擇結果
botguess-last-question = 符合你回答的只剩這個了。對嗎？
botguess-answer-button = { $scoring ->
    [pluses] { $exact }+ { $near }-
   *[bulls] { feedback-letters }
}
botguess-wrong-button = 都不對
botguess-found = 我用 { guess-count }猜中了！
botguess-form-title = 你的謎底是什麼？
botguess-real-code = 你的謎底是 { $code }
botguess-mistake = 第 { $number } 個回答有誤：`{ $code }` 應該是 **{ $right }**，不是 { $given }。
botguess-no-mistake = 以這個謎底來看，目前的回答都沒錯。繼續吧，我會猜到的。
botguess-nothing-fits = 沒有任何組合符合這些回答。重新開始請用 `/botguess`
botguess-not-yours = 這是別人的謎底。想自己出題就用 `/botguess`
botguess-finish-first = { $kind ->
   *[solo] 先玩完你的單人局，不然我猜的就成了免費提示。
    [daily] 先玩完你的每日一題，不然我猜的就成了免費提示。
    [duel] 先打完你的對戰，不然我猜的就成了免費提示。
    [contest] 先玩完你這局比賽，不然我猜的就成了免費提示。
    [puzzle] 先做完你的推理題，不然我猜的就成了免費提示。
    [hidden] 先玩完你的玩家出題，不然我猜的就成了免費提示。
    [archive] 先玩完你的往期題，不然我猜的就成了免費提示。
}
botguess-finish-elsewhere-first = { $kind ->
   *[daily] 先玩完你在別處開的每日一題，不然我猜的就成了免費提示。
    [duel] 先打完你在別處的對戰，不然我猜的就成了免費提示。
    [contest] 先玩完你在別處的那局比賽，不然我猜的就成了免費提示。
    [hidden] 先玩完你在別處開的玩家出題，不然我猜的就成了免費提示。
}

## /help

help-about = 規則與指令
help-topic = { $topic ->
   *[Rules] 規則
    [Modes] 模式
    [Solo] 單人
    [Together] 多人
    [Coach] 教練
    [Server] 伺服器
}
help-title = 1A2B 猜數字 · { help-topic }
help-example = 假設謎底是 { $secret }
help-next = 第一次玩？給 `/newgame` 加上 `guide:true`，猜的不可能是謎底時我會提醒你。`/daily` 等其他內容見選單。
help-points = 第 1 到 { $guesses } 次猜中，依序可得 { $table } 分。
help-mode = **{ mode-name }**：{ $shape }。
help-mode-pays = 得分以 { $percent }% 計。
help-colours = 顏色可以用數字、名稱或表情符號輸入。
help-choose-mode = 用 `/newgame` 的 `mode` 選項挑選模式，或用 `/settings` 把它設為這裡的常用模式。
help-solo = 只有單人局會計分，練習局除外。猜 { $limit } 次還沒中就算輸，輸掉的局以 { $cost } 次計入平均。
help-aids = 「鍵盤」讓你用點的就能玩，裡面的「筆記」可以劃掉數字。加上 `guide:true`，你猜的不可能是謎底時我會提醒你。
help-hard = 使用 `hard:true` 時，這樣猜就會輸。
help-daily = 每日一題的謎底人人相同。每連續解開 { $days } 天得一張保護卡（最多 { $most } 張），用來保住連勝。用 `day` 可以練習往期題。
help-together = 對戰是兩人比誰用較少次數猜中同一個謎底；`style` 選「回合制」則是各設各的謎底。玩家之間的對戰會計等級分。指定 `level`，對手就是我。每種遊戲可以同時各開一局，`/guess` 猜的是你最後開啟的那一局。
help-coach = 技術是你的猜法有多接近最佳。運氣是得到的結果對你多有利，50 算普通。

## /privacy

privacy-about = 匯出或刪除你的資料
privacy-title = 你的資料
privacy-stored = 在你玩過的每個伺服器或聊天室，我會儲存你的 Discord ID、顯示名稱和使用者名稱，你的遊戲、筆記和成績，你的鍵盤設定，我給過你的冠軍身分組，以及由你執行或針對你的管理操作，例如封鎖。
privacy-seen = 解開每日一題的人能看到你那一題的盤面。我也會儲存你出的題和引導設定。
privacy-kept = 我讀不到訊息。我被移出伺服器 30 天後，那裡的資料就會清除，除非又有人在那裡玩。在聊天室或我沒加入的伺服器，資料會在一年沒人玩之後清除。
privacy-export-button = 匯出
privacy-delete-button = 刪除
privacy-exported = 這是你的資料。可能洩漏謎底的組合已經略去。
privacy-exported-part = 這是你資料的第 { $part } 部分，後面還有。可能洩漏謎底的組合已經略去。
privacy-exported-last-part = 這是你資料的第 { $part } 部分，也是最後一部分。
privacy-export-failed = 我這邊出了點問題，其餘的資料沒有送出。請稍後再按一次「匯出」。
privacy-delete-title = 要刪除你所有的資料嗎？
privacy-delete-consequence = 你在所有伺服器和聊天室的遊戲、成績和連勝都會消失，進行中的對戰算你棄權。刪除後無法復原。
privacy-deleted = 你的資料已刪除。為了避免有人藉此重來，如果你參加過今天的每日一題、玩家出題、最近計等級分的對戰，或某場比賽，我會暫時留下標記，封鎖也會保留。冠軍身分組的紀錄會留到我收回它為止。
privacy-delete-failed = 我這邊出了點問題，你的部分資料可能還沒刪除。請稍後再按一次「刪除」。

## /inspect

inspect-about = 檢查玩家的遊戲紀錄
inspect-player = 要看誰的紀錄
inspect-title = 最近的遊戲
inspect-older-title = 更早的遊戲
inspect-older-button = 更早
inspect-no-games = 沒有已結束的遊戲。
inspect-blocked = **已封鎖。**這位玩家不能在這裡玩，也不會出現在任何排行榜。
inspect-unsolved = 猜了 { guess-count }，沒猜中
inspect-hints = { $hints } 個提示
inspect-luck = 運氣 { $luck }
inspect-struck = （已剔除）
inspect-key = 技術一局又一局都是 100，可能用了解題程式。每日一題的運氣天天接近 100，可能是謎底外洩。
inspect-strike-button = 剔除 { $number }
inspect-restore-button = 還原 { $number }
inspect-block-button = 封鎖
inspect-unblock-button = 解除封鎖
inspect-self = 誰都不能剔除自己的遊戲或封鎖自己。
inspect-manager = 只有管理員能剔除管理員的遊戲或封鎖管理員。

## /resetgame

resetgame-about = 作廢未完成的遊戲
resetgame-player = 不指定就是伺服器裡的所有遊戲（限管理員）
resetgame-name-a-player = 請指定 `player`。重設所有遊戲需要「管理伺服器」權限。
resetgame-question = 要重設所有遊戲嗎？
resetgame-consequence = 這個伺服器裡所有未完成的遊戲和挑戰都會結束。你自己的算放棄，其他人不會有任何損失。
resetgame-nothing = { $name } 沒有未完成的遊戲。
resetgame-title = 遊戲已重設
resetgame-own = { $moderator } 重設了自己的 { game-count }遊戲，視同放棄。
resetgame-others = { $moderator } 重設了 { $name } 的 { game-count }遊戲，不算輸。
resetgame-forfeit = { $moderator } 重設了 { $name } 的 { game-count }遊戲，自己的對戰則算棄權。
resetgame-all = { $moderator } 重設了所有未完成的遊戲，共 { $games } 局。
resetgame-codes-closed = 已截止的玩家出題：{ $codes } 道。未玩完的不計。

## /resetscores

resetscores-about = 重設成績，從頭算起
resetscores-player = 預設為所有人
resetscores-undo = 改為復原最近一次重設
resetscores-none = { $name } 在這裡沒有成績。
resetscores-none-any-more = 這位玩家在這裡已經沒有成績了。
resetscores-question = 要重設成績嗎？
resetscores-consequence = { $name } 的分數、統計和連勝都會從頭算起。之後可以復原。
resetscores-consequence-all = **所有人**的分數、統計和連勝都會從頭算起。之後可以復原。
resetscores-title = 成績已重設
resetscores-done = { $moderator } 重設了 { $name } 的成績。
resetscores-done-all = { $moderator } 重設了所有人的成績。
resetscores-how-to-undo = 用 /resetscores undo:true 可以復原
resetscores-undone-title = 成績已復原
resetscores-undone = { $moderator } 復原了對 { $name } 的最近一次重設。重設後得到的成績會保留。
resetscores-undone-all = { $moderator } 復原了對所有人的最近一次重設。重設後得到的成績會保留。
resetscores-nothing-to-undo = 沒有可以復原的重設。
resetscores-was-everyones = 這位玩家最近一次是和所有人一起重設的。要復原的話，請不要填 `player`。

## /settings

settings-about = 查看或變更設定
settings-mode = 這裡的常用模式，用於所有遊戲，明天起也用於每日一題
settings-timezone = 換日所依據的時區：城市（如 台北）或時差（如 UTC+8）
settings-language = 公開回覆和公告的語言
settings-channel = 遊戲的主頻道；在其他頻道的回覆不公開
settings-announce = 在該頻道公告每天早上的成績和比賽結果
settings-champion-role = 給每週冠軍的身分組
settings-private = 所有單人局都不公開，讓頻道保持安靜
settings-moderator-role = 可以重設遊戲的身分組
settings-clear = 清除頻道或身分組設定
settings-title = 設定
settings-not-in-chats = 聊天室裡只能設定 `mode`、`timezone` 和 `language`，所以沒有任何變更。
settings-mode-is = 模式：**{ mode-name }**
settings-mode-is-new = 模式：**{ mode-name }**（每日一題從明天起）
settings-zone-is = 時區：`{ $zone }`（現在 { $time }）
settings-language-is = 語言：**{ $language }**
settings-role-is = 版主身分組：{ $role }
settings-private-is = 單人局不公開：{ $state }
settings-channel-is = 頻道：{ $channel }
settings-announce-is = 08:00 公告：{ $state }
settings-champion-role-is = 冠軍身分組：{ $role }
settings-on = **開**
settings-off = **關**
settings-none = **無**
settings-week = 本週：{ player-count }，{ game-count }
settings-deleted = { $setting ->
   *[channel] 頻道已被刪除，所以哪裡都能玩，也不再發公告。請另選一個 `channel`，或用 `clear` 清除。
    [champion_role] 冠軍身分組已被刪除。請另選一個 `champion_role`，或用 `clear` 清除。
    [moderator_role] 版主身分組已被刪除。請另選一個 `moderator_role`，或用 `clear` 清除。
}
settings-lacks = 我在該頻道缺少權限：{ $permissions }。
permission-name = { $permission ->
   *[view-channel] 「檢視頻道」
    [send-messages] 「傳送訊息」
    [embed-links] 「嵌入連結」
}
settings-needs-to-post = 要發公告，我需要該頻道的「檢視頻道」、「傳送訊息」和「嵌入連結」權限。
settings-needs-for-role = 要轉移身分組，我需要「管理身分組」權限，而且我的身分組要排在它上面。
settings-needs-membership = 我還不是這個伺服器的成員，得先加入才行。
settings-grant = 如果還沒給，請{ $link }。
settings-grant-link = 授予這些權限
settings-next-attempt = 我會在下次公告時再試；身分組則在 08:00 再試。
settings-failure = { $failure ->
    [cannot-post] 公告失敗：我不能在那個頻道發文。請到頻道權限裡開放。
    [channel-gone] 公告失敗：頻道不見了。請另選一個 `channel`。
    [post-unconfirmed] 有一則公告無法確認：Discord 沒說是否送達，我不想冒險發兩次。
   *[post-refused] 公告失敗：被 Discord 拒絕了。請檢查頻道設定和 AutoMod。
    [cannot-move-role] 無法轉移身分組。請給我「管理身分組」權限，並把我的身分組拖到它上面。
    [role-gone] 冠軍身分組不見了。請另選一個 `champion_role`。
    [champion-left] 有位冠軍已經離開伺服器，所以沒拿到身分組。
    [needs-two-factor] 無法轉移身分組：這個伺服器要求雙重驗證，得由我的擁有者開啟。
    [role-is-powerful] 冠軍身分組多了別人沒有的權限，所以沒有發放。請移除該權限，或另選一個 `champion_role`。
}
settings-announce-needs-channel = 請一併指定 `channel`，我才有地方發公告。沒有任何變更。
settings-needs-manage-roles = 設定 `champion_role` 需要「管理身分組」權限。沒有任何變更。
settings-role-is-automatic = 這個身分組無法指派給任何人：誰擁有它由 Discord 或應用程式決定。沒有任何變更。
settings-role-is-powerful = 這個身分組有別人沒有的權限，不能當獎品。用一個沒有權限的就可以。沒有任何變更。
settings-roles-are-the-same = 冠軍身分組和版主身分組不能是同一個。沒有任何變更。
settings-everyone-as-moderator = 那樣所有人都會變成版主。請另選一個身分組。沒有任何變更。
settings-allow-role = 還要在「伺服器設定 > 整合」裡允許這個身分組使用 `/resetgame` 和 `/inspect`，Discord 才會對他們顯示這兩個指令。
settings-bad-zone = 「{ $typed }」不是時區，所以沒有任何變更。請填附近大城市（如 `台北`）或時差（如 `UTC+8`）。
settings-near-zone = 「{ $typed }」不是時區，所以沒有任何變更。你要找的是 { $choices } 之類的嗎？
settings-ambiguous-zone = 「{ $typed }」可能指不只一個時區，所以沒有任何變更。請從 { $choices } 中選一個。
log-heading = { $place ->
    [chat] **最近的變更**
   *[server] **最近的管理操作**
}
log-empty = 還沒有。
log-time = `{ month-name }{ $day }日 { $time }`
log-reset-games = { $moderator } 重設了 { $name } 的遊戲
log-reset-all-games = { $moderator } 重設了所有遊戲
log-reset-scores = { $moderator } 重設了 { $name } 的成績
log-reset-all-scores = { $moderator } 重設了所有成績
log-undo-scores = { $moderator } 復原了 { $name } 的成績
log-undo-all-scores = { $moderator } 復原了所有成績
log-end-team-game = { $moderator } 結束了一個合作局
log-start-contest = { $moderator } 舉辦了一場比賽
log-end-contest = { $moderator } 結束了一場比賽
log-strike = { $moderator } 剔除了 { $name } 的一局
log-restore = { $moderator } 還原了 { $name } 的一局
log-block = { $moderator } 封鎖了 { $name }
log-unblock = { $moderator } 解除了對 { $name } 的封鎖
log-settings = { $moderator } 變更了設定：`{ $changes }`
log-mode = 模式 { mode-name }
log-zone = 時區 { $zone }
log-setting-on = { $setting ->
   *[private] 單人局設為不公開
    [role] 設定版主身分組
    [channel] 設定頻道
    [announce] 開啟公告
    [champion] 設定冠軍身分組
    [language] 設定語言
}
log-setting-off = { $setting ->
   *[private] 取消單人局不公開
    [role] 清除版主身分組
    [channel] 清除頻道
    [announce] 關閉公告
    [champion] 清除冠軍身分組
    [language] 清除語言
}

## The terminal

terminal-welcome = 輸入組合就能猜，輸入 [按鈕] 的名稱就能按下它。還有 /help、/notes、/as 名字 和 /quit。
terminal-play-again = 再玩一局嗎？(Y/N)
terminal-yes-or-no = 請回答 Y 或 N。
terminal-yes-words = 是 好 要 對 確定
terminal-no-words = 否 不 不要 不是 取消
terminal-cancelled = 沒有任何變更。
terminal-impossible-answer = 沒有組合符合這個回答。請輸入列出的其中一個；如果先前答錯了，請輸入「都不對」。
terminal-no-peeking = 不准偷看！「show」只能搭配 --debug 使用。
terminal-secret = 謎底：{ $secret }
terminal-name-needed = 請給個名字，例如 /as 小明
terminal-secret-again = 請再輸入一次你的謎底，或輸入「cancel」。
terminal-notes-usage = 用法：/notes { $example }。每用一次，標記就依序變成排除、確定有、無標記。
terminal-notes-no-game = 筆記要用在你自己的遊戲，但你沒有進行中的遊戲。
terminal-you-are = 你現在是 { $name }。
terminal-score = 總分：{ $points }
terminal-form = **{ $title }**（{ $shape }，例如 { $example }）：
terminal-role = 身分組 { $id }
terminal-channel = 頻道 { $id }
terminal-no-such-command = 沒有這個指令。/help 會列出所有指令。
terminal-usage = 用法：{ $usage }
terminal-usage-name = 名字
terminal-usage-text = 文字
