### Japanese. This is a model-made translation, which no native speaker has checked.
###
### Glossary. The game is ヒット&ブロー: bull ヒット (H), cow ブロー (B), secret 答え, guess 予想 (counted in 手),
### clue 手がかり (its feedback is 判定), daily デイリー, duel 対戦, team game チーム戦, contest 大会, streak 連続記録,
### hint ヒント, review 振り返り, Skill 実力, Luck 運, strike 除外, keypad キーパッド.
###
### Address is friendly です・ます. The bot is 私, and the player is あなた only where it is needed. Names take no
### honorific, since one may be a bot's or 誰か.

## Pieces that other messages share

guess-count = { $guesses }手
point-count = { $points }ポイント
game-count = { $games }ゲーム
day-count = { $days }日
player-count = { $players }人
mode-name = { $mode ->
   *[classic] クラシック
    [plusminus] プラスマイナス
    [mastermind] マスターマインド
    [baseball] 数字野球
    [three] 3桁
    [number] 4桁の数
    [five] 5桁
    [super] スーパーマスターマインド
}
code-shape = { $symbols ->
   *[different-digits] 数字{ $length }桁（重複なし）
    [digits] 数字{ $length }桁（重複あり）
    [colours] 色{ $length }個（重複あり）
    [different-colours] 色{ $length }個（重複なし）
}
code-shape-without-0 = 1〜9の{ $shape }
code-shape-not-0-first = 0で始まらない{ $shape }
feedback = { $scoring ->
    [pluses] { $exact }プラス { $near }マイナス
   *[bulls] { $exact }ヒット { $near }ブロー
}
feedback-in-words = { $scoring ->
    [pluses] { $exact }プラス{ $near }マイナス
   *[bulls] { $exact }ヒット{ $near }ブロー
}
feedback-letters = { $exact }{ bull-letter } { $near }{ cow-letter }
bull-letter = H
cow-letter = B
month-name = { $month }月
date = { month-name }{ $day }日（{ $weekday ->
   *[1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
    [7] 日
}）
in-minutes = { $minutes }分後
in-hours = { $hours }時間後
someone = 誰か
sentence-gap = { "" }
list-gap = { "、" }
list-and = { $most }と{ $last }
list-or = { $most }か{ $last }
confirm = 実行
cancel = キャンセル
tally = { $won }勝 { $lost }敗 { $drawn }分
rating = **{ $points }**（{ $change }）
play = プレイ
play-again = もう一度
option-mode = ルール。省略するとここの標準モード
choice-name = { $choice ->
   *[classic] クラシック
    [plusminus] プラスマイナス
    [mastermind] マスターマインド
    [baseball] 数字野球
    [three] 3桁
    [number] 4桁の数
    [five] 5桁
    [super] スーパーマスターマインド
    [all] 全期間
    [month] 今月
    [week] 今週
    [today] 今日
    [yesterday] 昨日
    [last-week] 先週
    [last-month] 先月
    [points] ポイント
    [average] 平均手数
    [daily] デイリー
    [skill] 実力
    [streak] 連続記録
    [duels] 対戦勝利数
    [rating] レート
    [race] レース
    [turns] ターン制
    [easy] 初級
    [fair] 中級
    [perfect] 最強
    [m] 15分
    [h] 1時間
    [d] 1日
    [w] 1週間
    [auto] 自動
    [channel] チャンネル
    [champion_role] チャンピオンロール
    [moderator_role] モデレーターロール
    [puzzles] パズル
    [medium] 中級
    [hard] 上級
}

## Limits and failures

unknown-request = このバージョンでは、その操作はできません。できることは `/help` で確認できます。
button-outdated = このボタンは別のバージョンのものです。代わりに { $commands } を使ってください。
unreadable-request = うまく読み取れなかったので、何も変更していません。また起きたら、Botの運営者に知らせてください。
bad-option = それは `{ $option }` の選択肢にありません。
too-fast = 操作が速すぎます！{ $seconds }秒後にもう一度どうぞ。
too-busy = ただいま混み合っています。少し待ってからもう一度どうぞ。
failed = こちらで問題が起きました。ゲームとポイントは無事です。少し待ってからもう一度どうぞ。
unconfirmed = 保存できたか確認できませんでした。やり直す前に、ゲームの状態を見てください。
arrived-too-late = 届くのが遅すぎたので、何も変更していません。もう一度どうぞ。
form-too-late = 時間がかかり、入力画面を開けませんでした。もう一度押してください。
managers-only = 管理者専用の操作です。「サーバー管理」権限が必要です。
moderators-only = モデレーター専用の操作です。「メッセージの管理」権限のあるロールか、このサーバーのモデレーターロールが必要です。
administrators-only = 「管理者」権限を持つ人にこの操作ができるのは、同じ権限を持つ人だけです。
servers-only = サーバー内でのみ使えます。
blocked = モデレーターにブロックされているため、ここではプレイできません。`/privacy` は使えます。
duel-rival-blocked = その相手は今、ここではプレイできません。
away-from-home = みんなに見える必要があるので、{ $channel } でどうぞ。
needs-external-apps = みんなに見える必要がありますが、ここでは私の返信はあなたにしか見えません。「外部のアプリを使用」権限をもらうか、私をサーバーに追加してください。
embeds-advice = 下に何も出ないときは、Discordの「設定 > チャット」で埋め込みとリンクのプレビューをオンにしてください。
not-your-question = それはほかの人への質問です。
ticket-spent = そのボタンは使用済みか期限切れなので、何も変更していません。コマンドをもう一度実行してください。

## The board

title-solo = ソロ · { mode-name }
title-practice = 練習 · { mode-name }（長さ{ $length }）
title-daily = デイリー · { $date }
title-numbered-daily = デイリー #{ $number } · { $date }
title-past-daily = 過去問 #{ $number } · { $date }
title-duel = { $style ->
   *[race] 対戦 · { mode-name }
    [turns] ターン制対戦 · { mode-name }
}
title-team = チーム戦 · { mode-name }
title-contest = 大会 { $round }/{ $rounds }ゲーム目 · { mode-name }
title-puzzle = パズル · { mode-name } · { $difficulty ->
    [easy] 初級
   *[medium] 中級
    [hard] 上級
}
title-retry = 再挑戦 · { mode-name }
title-hidden = 出題コード · { mode-name }
title-in-mode = { $title } · { mode-name }
title-hard = { $title } · ハード
board-task = 答えを当てよう：**{ $shape }**
board-how = 「予想」を押すか、`/guess` `{ $example }` と入力
board-how-with-keypad = 下のキーで入力して「決定」を押そう。
board-guide = ガイドはオンです。答えになりえない予想には注意を出します。
board-hard = ハードモード：手がかりに合わない予想をすると負けです。ガイドはありません。
legend-bull = { $alphabet ->
    [colours] ヒット：色も位置も合っている
   *[digits] ヒット：数字も位置も合っている
}
legend-cow = { $alphabet ->
    [colours] ブロー：色は合うが位置が違う
   *[digits] ブロー：数字は合うが位置が違う
}
legend-plus = `+` 位置も合っている数字
legend-minus = `-` 答えにあるが位置が違う数字
legend-dot = `·` 答えにない数字
board-solved = { $hints ->
    [0] { guess-count }で正解！
   *[other] { guess-count }とヒント{ $hints }回で正解！
}
board-earned = **+{ point-count }**
board-out-of-guesses = 手数切れです。答えは { $secret }
board-broke-a-clue = 手がかりに合わない予想だったので負けです。答えは { $secret }
board-given-up = 降参しました。答えは { $secret }
board-not-solved = 正解ならず。答えは { $secret }
board-secret-kept = 正解ならず。まだプレイ中の人がいるので、答えと振り返りは日付が変わってから見られます。
board-duel-ended = 解き終わる前に対戦が終了しました。
board-reset = モデレーターがこのゲームをリセットしました。記録には入りません。
board-struck = モデレーターがこのゲームを除外したため、記録には入りません。
board-prize = 次で当てると{ point-count }。
board-no-prize = このゲームではポイントは入りません。
board-how-to-earn = { guess-count }以内に当てると、ポイントも入ります。
board-first-win = 初勝利です！次は「振り返り」でプレイを見直すか、今日の `/daily` に挑戦しよう
board-guesses-left = 残り{ guess-count }。
board-standing = 通算：{ point-count }、{ $rank }位
board-not-counted = 一度も予想していないので、記録には入りません。
board-already-over = このゲームはもう終わっています。
board-other-mode = ほかのモードで遊ぶ
board-takes-guesses = { $kind ->
   *[solo] /guess の対象はこのソロゲームです。「開く」で切り替えられます。
    [daily] /guess の対象はこのデイリーです。「開く」で切り替えられます。
    [duel] /guess の対象はこの対戦です。「開く」で切り替えられます。
    [team] /guess の対象はこのチーム戦です。「開く」で切り替えられます。
    [contest] /guess の対象はこの大会ゲームです。「開く」で切り替えられます。
    [puzzle] /guess の対象はこのパズルです。「開く」で切り替えられます。
    [hidden] /guess の対象はこの出題コードです。「開く」で切り替えられます。
    [archive] /guess の対象はこの過去問です。「開く」で切り替えられます。
}
board-which-game = { $kind ->
   *[solo] （ソロ）
    [daily] （デイリー）
    [duel] （対戦）
    [team] （チーム戦）
    [contest] （大会）
    [puzzle] （パズル）
    [hidden] （出題コード）
    [archive] （過去問）
}

## /newgame

newgame-about = ソロゲームを始める
newgame-length = 長さ。どのモードにもない長さは練習で、ポイントなし
newgame-private = 盤面を自分だけに表示
newgame-guide = 答えになりえない予想に注意を出す
newgame-hard = 手がかりに1つでも合わない予想をすると負け
newgame-button = 新しいゲーム
newgame-bad-length = コードの長さは{ $least }〜{ $most }です。
newgame-already = 進行中のゲームがあります。終わらせるか降参すると、次を始められます。
newgame-guide-on = このゲームから、ガイドをオンにしました。
newgame-guide-off = このゲームから、ガイドをオフにしました。

## /guess

guess-about = 答えを予想する
guess-code = 例：0123。マスターマインドでは1〜6の数字か色の名前
guess-button = 予想
guess-open-button = { $kind ->
   *[solo] ソロを開く
    [daily] デイリーを開く
    [duel] 対戦を開く
    [team] チーム戦を開く
    [contest] 大会を開く
    [puzzle] パズルを開く
    [hidden] 出題コードを開く
    [archive] 過去問を開く
}
guess-form-title = { $kind ->
   *[solo] ソロの{ $number }手目
    [daily] デイリーの{ $number }手目
    [duel] 対戦の{ $number }手目
    [team] チーム戦の{ $number }手目
    [contest] 大会ゲームの{ $number }手目
    [puzzle] パズルの{ $number }手目
    [hidden] 出題コードの{ $number }手目
    [archive] 過去問の{ $number }手目
}
form-example = 例：{ $example }
form-clues = **これまでの手がかり（新しい順）**
guess-which = どのゲームへの予想ですか？選ぶまで手数は使いません。
guess-which-button = { $kind ->
   *[solo] ソロ
    [daily] デイリー
    [duel] 対戦
    [team] チーム戦
    [contest] 大会
    [puzzle] パズル
    [hidden] 出題コード
    [archive] 過去問
}
guess-went-to = { $kind ->
   *[solo] 今の操作の対象はソロゲームでした。「開く」で切り替えられます。
    [daily] 今の操作の対象はデイリーでした。「開く」で切り替えられます。
    [duel] 今の操作の対象は対戦でした。「開く」で切り替えられます。
    [team] 今の操作の対象はチーム戦でした。「開く」で切り替えられます。
    [contest] 今の操作の対象は大会ゲームでした。「開く」で切り替えられます。
    [puzzle] 今の操作の対象はパズルでした。「開く」で切り替えられます。
    [hidden] 今の操作の対象は出題コードでした。「開く」で切り替えられます。
    [archive] 今の操作の対象は過去問でした。「開く」で切り替えられます。
}
guess-no-game = 進行中のゲームはありません。
guess-game-damaged = ゲームのデータが壊れていて、続けられません。新しく始めてください。
guess-no-game-of-kind = { $kind ->
   *[solo] 進行中のソロゲームはありません。`/newgame` で始められます。
    [daily] 進行中のデイリーはありません。`/daily` で始められます。
    [duel] 進行中の対戦はありません。`/duel` で始められます。
    [team] 進行中のチーム戦はありません。`/team` で始められます。
    [contest] 進行中の大会ゲームはありません。大会は `/contest` で見られます。
    [puzzle] 進行中のパズルはありません。`/puzzle` で始められます。
    [hidden] 挑戦中の出題コードはありません。
    [archive] 進行中の過去問はありません。`/daily` で始められます。
}
guess-awaiting-rival = 対戦の自分の分は終わっていて、ほかに進行中のゲームはありません。
guess-game-gone = そのゲームはもうありません。
guess-not-your-board = それはほかの人の盤面です。自分のゲームで遊んでみよう。
guess-already-tried = { $code } は{ $number }手目で予想済みです。判定は**{ feedback }**でした。
code-too-long = { $most }文字を超えています。
code-letter-o = 文字の { $typed } は数字ではありません。ゼロのことですか？
code-stray = { $alphabet ->
    [colours] 「{ $typed }」は使える色ではありません。
   *[digits] 「{ $typed }」は数字ではありません。
}
code-wrong-length = { $alphabet ->
    [colours] 色が{ $length }個必要ですが、{ $found }個になっています。
   *[digits] { $length }桁必要ですが、{ $found }桁になっています。
}
code-repeated = **{ $digit }** が重複しています。
code-unused = このモードでは「{ $typed }」は使えません。
code-leading-zero = 0で始めることはできません。
code-advice = { $alphabet ->
    [colours] コードは{ $shape }で、たとえば `{ $example }` です。色は { $colours }。
   *[digits] コードは{ $shape }で、たとえば `{ $example }` です。
}

## The guide

guide-warning = { $code } は答えになりえません。
guide-why = { $number }手目の手がかりでは、{ $earlier } は**{ $got }**でした。答えが { $code } なら、{ $would }になるはずです。
guide-free = 手数は使っていません。
guide-enter-again = もう一度「決定」を押しても、このまま予想できます。
guide-anyway-button = このまま予想
guide-played = { $code } を予想しました。
guide-offer = 今の予想のうち{ $guesses }回は、答えになりえないものでした。ガイドなら無料で注意を出せます。
guide-offer-button = ガイド付きで遊ぶ

## The keypad

keypad-button = キーパッド
keypad-key = { $symbol }
keypad-erase = 消す
keypad-enter = 決定
keypad-notes = メモ
keypad-draft = 予想：{ $draft }
keypad-noting = { $alphabet ->
    [colours] 色を1回タップで「なし」、2回で「あり」。終わったら「メモ」を押してください。
   *[digits] 数字を1回タップで「なし」、2回で「あり」。終わったら「メモ」を押してください。
}
keypad-out = なし：{ $symbols }
keypad-in = あり：{ $symbols }
keypad-repeated = **{ $digit }** はもう入っています。
keypad-full = これ以上入りません。「決定」か「消す」を押してください。
keypad-closed = ここでの予想は終わりです。
keypad-short = { $alphabet ->
    [colours] 色をあと{ $missing }個タップしてください。
   *[digits] 数字をあと{ $missing }個タップしてください。
}

## /giveup

giveup-about = 降参して答えを見る
giveup-button = 降参
giveup-title = { $kind ->
   *[solo] ソロゲームを降参しますか？
    [daily] デイリーを降参しますか？
    [duel] 対戦を降参しますか？
    [team] チーム戦を降参しますか？
    [contest] 大会ゲームを降参しますか？
    [puzzle] パズルを降参しますか？
    [hidden] 出題コードを降参しますか？
    [archive] 過去問を降参しますか？
}
giveup-counted = 答えが表示され、平均手数には{ guess-count }として入ります。
giveup-not-counted = 答えが表示され、記録には入りません。
giveup-daily = フリーズを使うか連続記録が途切れ、再挑戦はできません。答えが見られるのは明日です。
giveup-duel = 相手の勝ちになります。
giveup-contest = 大会では{ guess-count }として数えます。
giveup-team = このチャンネルのみんなのゲームが終了します。
giveup-puzzle = 答えを見られますが、パズルレートが下がります。
giveup-hidden = 再挑戦はできず、答えが見られるのは締め切り後です。
giveup-not-starter = チーム戦を降参できるのは、始めた人かモデレーターだけです。

## /leaderboard

leaderboard-about = ランキングを見る
leaderboard-period = 期間。省略すると全期間（デイリーは今日）
leaderboard-by = 種類。省略するとポイント
leaderboard-mode = どのモードの平均手数か。省略するとここの標準モード
period-name = { $period ->
   *[all] 全期間
    [month] 今月
    [week] 今週
    [today] 今日
    [yesterday] 昨日
    [last-week] 先週
    [last-month] 先月
}
leaderboard-points = ポイント · { period-name }
leaderboard-average = { mode-name }の平均手数 · { period-name }
leaderboard-streaks = デイリーの連続記録
leaderboard-duels = 対戦勝利数 · { period-name }
leaderboard-dailies = デイリー · { period-name }
leaderboard-todays-daily = **今日のデイリー**
leaderboard-activity = これまで：{ game-count }、{ player-count }。
leaderboard-dailies-note = 当日中の正解が多い順。同じなら手数が少ない順、次に実力順
leaderboard-skill = デイリーの実力 · { period-name }
leaderboard-skill-note = 100点満点。デイリー{ $dailies }回以上が対象で、未正解は0点
leaderboard-skill-figure = 実力 { $skill }
leaderboard-solved = { $solved }回正解
leaderboard-was-empty = ランクインした人はいませんでした。
leaderboard-ratings = 対戦レート
leaderboard-rating-note = { $rivals }人以上の相手と、レート戦を{ $duels }回以上した人が対象（{ $days }日以内に1回以上）
leaderboard-puzzles-note = レート対象のパズル{ $puzzles }問から
leaderboard-provisional = まだ順位なし
leaderboard-every-mode = 全モードの合計
leaderboard-average-note = 1ゲームあたりの手数。{ game-count }以上が対象
leaderboard-daily-note = 手数が少ない順。同じなら実力順
leaderboard-streak-note = 連続で正解した日数
page-of-pages = { $page }/{ $pages }ページ
leaderboard-kind = { $by ->
   *[points] ポイント
    [average] { mode-name }の平均手数
    [daily] デイリー
    [skill] デイリーの実力
    [streak] デイリーの連続記録
    [duels] 対戦勝利数
    [rating] 対戦レート
    [puzzles] パズルレート
}
leaderboard-period-choice = { $period ->
   *[all] 全期間
    [month] 今月
    [week] 今週
    [today] 今日
    [yesterday] 昨日
    [last-week] 先週
    [last-month] 先月
}
leaderboard-no-modes = ここでは `mode` は使えません。モード別なのは平均手数だけです。
leaderboard-no-periods = { $by ->
   *[streak] ここでは `period` は使えません。今続いている連続記録のランキングです。
    [rating] ここでは `period` は使えません。現在のレートのランキングです。
    [puzzles] ここでは `period` は使えません。現在のレートのランキングです。
}
leaderboard-namesake = { $name }（{ $mark }）
leaderboard-empty = まだ誰もいません。`{ $command }` で一番乗りしよう
leaderboard-not-solved = 未正解
leaderboard-unranked = あと{ $games }ゲームでランクイン
leaderboard-you = ← あなた
page-previous = 前へ
page-next = 次へ
number = { $number }

## /daily

daily-about = 今日の問題に挑戦する
daily-day = 練習で解く過去のデイリーの番号
daily-no-such-day = { $latest ->
    [0] ここにはまだデイリーがありません。
   *[other] そのデイリーはありません。番号は1から{ $latest }までです。
}
archive-stake = 練習なので、順位や連続記録は変わりません。
daily-unfinished = 昨日のデイリーが途中です。今日の分を開くと昨日の分は降参になり、フリーズを使うか連続記録が途切れます。
daily-unfinished-spared = 昨日のデイリーが途中です。今日の分を開くと昨日の分は降参になりますが、ボットが止まっていたので連続記録は続きます。
daily-finish-button = 昨日の続き
daily-next-button = 今日の分へ
daily-next = 次のデイリーは{ $when }です。
daily-used = 今日はもう挑戦済みです。
daily-first = 今日はあなたが一番乗りです。
daily-others = { $players ->
    [1] 今日挑戦したもう1人は、{ guess-count }で正解しました。
   *[other] 今日はほかの{ $players }人のうち{ $solved }人が正解し、平均{ $average }手でした。
}
daily-others-failed = { $players ->
    [1] 今日挑戦したもう1人は、正解できませんでした。
   *[other] 今日はほかの{ $players }人のうち、まだ誰も正解していません。
}
daily-beaten = あなたは{ $behind }人を上回っています。
daily-late = 日付が変わってからの正解なので、ランキングでは正解に数えません。連続記録は続きます。
daily-streak = 連続記録：{ day-count }
daily-par = パー{ $par }
daily-par-explained = パー{ $par }：最善の戦略がこの答えにかかる手数です。
daily-freezes = フリーズ{ $freezes }個
daily-freeze-earned = 1週間達成！フリーズは、休んだ日や負けた日に連続記録を守ります。
daily-freeze-spent = フリーズを1個使って連続記録を守りました。
daily-others-button = みんなの盤面
daily-no-others = ほかに終えた人はまだいません。
daily-others-for-solvers = ほかの人の盤面を見られるのは、正解した人だけです。
daily-first-win = デイリー初クリア！「シェア」で自慢するか、`/newgame` でポイントを狙おう
share-button = シェア
daily-shared-solved = **{ guess-count }で正解**
daily-shared-late = 日付が変わってから終了
daily-shared-unsolved = 正解ならず（{ guess-count }）
daily-nothing-to-share = シェアできるのは、終わったデイリーだけです。

## /duel

duel-about = フレンドや私と対戦する
duel-opponent = 対戦相手。省略すると誰でも受けられます
duel-style = 同じ答えを競うレースか、互いの答えを当て合うターン制。省略するとレース
duel-level = 私の強さ。すぐにターン制で対戦します
duel-accept-button = 受ける
duel-decline-button = 断る
duel-rematch-button = 再戦
duel-challenges = { $challenger } が { $opponent } に挑戦！
duel-challenges-anyone = { $challenger } が対戦相手を募集中！
duel-terms = { $style ->
   *[race] 答えは同じで、盤面は非公開。手数が少ないほうの勝ちです。
    [turns] お互いに答えを決めて、交互に予想します。
}
duel-challenge-time = 締め切りは{ $when }です。
duel-or-the-bot = 誰もいない？ /duel で level を選べば、私が相手をします。
duel-accepted = { $accepter } が { $challenger } の挑戦を受けました。
duel-nudge = { $name } の盤面の準備ができました。
duel-time = 対戦の終了は{ $when }です。
duel-withdrawn = { $name } が挑戦を取り下げました。
duel-declined = { $name } が挑戦を断りました。
duel-against = 相手は { $rival }。手数が少ないほうの勝ちで、終了は{ $when }です。
duel-rival-finished = { $rival } は終了しました。手数が少ないほうの勝ちで、期限は{ $when }です。
duel-waiting = { $rival } が解き終わるのを待っています。終了は{ $when }です。
duel-won = { $rival } との対戦に勝ちました。
duel-lost = { $rival } との対戦に負けました。
duel-drawn = { $rival } と引き分けました。
duel-void = { $rival } との対戦は、期限切れかリセットのため勝者なしです。
duel-last-was-void = 前回の対戦は、期限切れかリセットのため勝者なしです。
duel-last-was-given-up = これで { $name } と私の対戦は降参扱いになります。
duel-result-win = { $name } **の勝ち！**
duel-result-draw = **引き分け！**
duel-result-secret = 答えは { $secret }
duel-side-solved = { $name } は{ guess-count }で正解
duel-side-out-of-guesses = { $name } は手数切れ
duel-side-gave-up = { $name } は降参
duel-side-spared = { $name } は解き終わる前に勝ちが確定
duel-side-outrun = { $name } は{ guess-count }で正解ならず
duel-rating = { $name }：レート { $rating }
duel-record = { $name } 対 { $rival }：{ $tally }
duel-unrated-no-guess = 負けた側が一度も予想していないため、レートは変動しません。
duel-unrated-limit = 24時間以内に、この2人のレート戦が3回に達したか、どちらかがデータを削除したため、レートは変動しません。
duel-side-out-of-time = { $name } は時間切れ
duel-already = すでに対戦中です。対戦は一度に1つまでです。
duel-with-self = 自分とは対戦できません。ひとりで遊ぶなら `/newgame` をどうぞ
duel-with-bot = そのBotは対戦できませんが、私ならできます。`/duel` で `level` を選んでください。
duel-level-with-person = `level` は私との対戦用です。これか `opponent` のどちらかを外してください。
duel-race-with-bot = 私との対戦はターン制だけです。`style` を外してください。
duel-opponent-busy = { $name } は対戦中です。終わってからもう一度どうぞ。
duel-challenge-waiting = 前の挑戦がまだ返事待ちです。「断る」で取り下げると、新しく挑戦できます。
duel-own-challenge = それは自分の挑戦です。誰かが受けたらメンションでお知らせします。
duel-not-invited = それはほかの人への挑戦です。`/duel` で自分から挑戦しよう
duel-not-your-challenge = 挑戦を取り消せるのは当事者だけです。
duel-challenge-gone = その挑戦は期限切れか、取り消されています。
duel-challenge-taken = その挑戦はもう成立しています。
duel-not-yours = それはほかの人の対戦です。`/duel` で自分の対戦を始めよう
duel-rival-gone = 相手がゲームからいなくなりました。`/duel` で別の相手を探そう

## A duel in turns

bot-name = { $level ->
    [easy] 初級Bot
   *[fair] 中級Bot
    [perfect] 最強Bot
}
turns-task = お互いに答えを決めます：**{ $shape }**。相手の答えをより少ない手数で当てたら勝ちです。
turns-has-chosen = { $name } は準備完了。
turns-is-choosing = { $name } はまだ決めていません。
turns-choose-by = 答えを決める期限は{ $when }です。
turns-choose-button = 答えを決める
turns-random-button = ランダム
turns-call-off-button = 中止
turns-secret-button = 自分の答え
turns-form-title = あなたの答え
turns-own-secret = あなたの答えは { $secret }
turns-answer = { $code } の判定は { $feedback }
turns-to-move = { $name } **の番です。** 期限は{ $when }。
turns-last-chance = 正解が出ました！{ $name } は**次の1手で当てれば引き分け。** 期限は{ $when }。
turns-last-round = { $name } **の番、最終ラウンドです。** 期限は{ $when }。
turns-bots-move = 私の予想は { $code } で、{ feedback-in-words }でした。
turns-secret-was = { $name } の答えは { $secret }
turns-void = この対戦は、中止か期限切れのため勝者なしです。
turns-nudge-choose = { $name }、対戦開始です。答えを決めてください。
turns-nudge-move = { $name }、あなたの番です。
turns-nudge-over = { $name }、対戦が終わりました。
turns-not-your-turn = まだあなたの番ではないので、その予想は入っていません。
turns-elsewhere = この対戦は、相手にも見える { $channel } で行われています。そちらでどうぞ。
turns-choose-first = 先に自分の答えを決めてください。
turns-rival-is-choosing = 相手がまだ答えを決めていません。
turns-already-chosen = 答えはもう決めてあります。

## /team

team-about = みんなで協力して解く
team-already = このチャンネルには進行中のゲームがあります。
team-found-by = { $name } が当てました！
team-task = 誰でも予想できます。**{ $shape }**を当てよう。

## /hide

hide-about = みんなにコードを出題する
hide-challenge-button = 挑戦状
hide-results-button = 結果
hide-hid = { $name } からの出題：**{ $shape }**。
hide-challenged = { $name } の記録は**{ guess-count }**。新しい答えで超えられますか？答えは{ $shape }です。
hide-terms = ほかの人は1回だけ、非公開で挑戦できます。締め切りは{ $when }です。
hide-task = 出題されたコードを当てよう：**{ $shape }**。
hide-closes = 締め切りは{ $when }です。
hide-to-beat = 目標：{ guess-count }より少なく。
hide-void = 出題が早く締め切られたか、モデレーターがリセットしました。記録には残りません。
hide-beaten = 目標（{ guess-count }）を超えました！
hide-equalled = 目標と同じ手数です。
hide-unbeaten = 目標は{ guess-count }でした。
hide-secret-kept = 不正解。答えは締め切り後に「結果」で見られます。
hide-still-open = 答えは締め切り（{ $when }）に公開されます。
hide-closed = 締め切りました。答えは { $secret }
hide-tally = { player-count } · 正解{ $found }人
hide-too-many = ここで出題中のコードが上限の{ $most }件です。それぞれ1日で締め切られます。
hide-already-challenged = そのゲームの挑戦状はもう出しています。
hide-own = 自分の出題には挑戦できません。
hide-is-closed = その出題は締め切られました。
hide-was-tried = そのコードにはもう挑戦済みです。
hide-another-first = 別の出題コードが途中です。終えるか降参してから、もう一度押してください。

## /contest

contest-about = 大会を見る・参加する
contest-start = 期間を選んで大会を開催（モデレーター用）
contest-games = 1人あたりのゲーム数。省略すると5
contest-title = 大会 · { mode-name }、{ game-count }
contest-result-title = 大会結果 · { mode-name }、{ game-count }
contest-terms = 答えは参加者ごとに違い、合計手数がいちばん少ない人の優勝です。終了は{ $when }です。
contest-ends = 大会の終了は{ $when }です。
contest-key = 参加{ player-count }。1ゲームは最大{ $most }手で数え、負けや未プレイもその手数になります。
contest-played = { $played }/{ $games }ゲーム終了
contest-nobody-played = ゲームを終えた人はいませんでした。
contest-join-button = 参加
contest-next-button = 次のゲーム
contest-standings-button = 順位表
contest-end-button = 終了
contest-end-question = 今すぐ大会を終了しますか？
contest-end-consequence = 途中や未プレイのゲームはそれぞれ{ $most }手として数え、結果が確定します。
contest-none = ここではまだ大会が開かれていません。モデレーターが `/contest` で `start` を指定すると開催できます。
contest-needs-start = `start` で大会の期間も指定してください。
contest-going = すでに大会が開催中です。先に `/contest` から終了してください
contest-over = その大会は終了しました。最新の大会は `/contest` で見られます。
contest-entry-used = この大会にはもう参加済みです。
contest-played-out = すべてのゲームを終えました。順位は `/contest` で見られます。

## The morning's post

morning-title = 今日のデイリーに挑戦しよう
morning-yesterday = **昨日 { $date }** · { player-count }
morning-champions = { $champions ->
    [1] **先週のチャンピオン**
   *[other] **先週のチャンピオン{ $champions }人**
}
morning-streak = このサーバーの連続記録：**{ day-count }**
morning-more = …ほか{ $more }人
morning-unsolved = 正解者はいませんでした。

## /hint

hint-about = ヒントを見る（1手として数えます）
hint-button = ヒント
hint-title = ヒント
hint-question = ヒントを使いますか？
hint-price = 1手として数えます。
hint-price-last-point = 1手として数えるので、ポイントがもらえる手数を超えます。
hint-price-in-points = 1手として数えるので、次で当てたときは{ $before }ポイントではなく{ point-count }になります。
hint-codes-left = { $codes ->
    [1] 候補は残り1通りだけです。
   *[other] 候補は残り{ $codes }通りです。
}
hint-codes-listed = 候補は残り{ $codes }通りで、{ $list }です。
hint-best = **最善手：{ $code }**
hint-cannot-win = 最善手は答えにはなりえませんが、いちばん多くのことがわかります。判定によって候補が{ $groups }組に分かれ、最大の組でも{ $most }通りです。
hint-wrong-notes = メモでは「{ $facts }」となっていますが、手がかりと矛盾します。
hint-estimate = 候補が多すぎて断定できないため、これは推定です。
hint-was-free = 最初の予想の前なら、ヒントは手数に入りません。
hint-was-paid = このヒントはカウント済みなので、手数は増えません。
hint-cost-a-step = このヒントは1手として数えます。
hint-none = { $kind ->
   *[solo] 練習ではヒントを使えません。使えるのはポイントの入るソロゲームだけです。
    [daily] デイリーではヒントを使えません。使えるのはポイントの入るソロゲームだけです。
    [duel] 対戦ではヒントを使えません。使えるのはポイントの入るソロゲームだけです。
    [team] チーム戦ではヒントを使えません。使えるのはポイントの入るソロゲームだけです。
    [contest] 大会ではヒントを使えません。使えるのはポイントの入るソロゲームだけです。
    [hidden] 出題コードではヒントを使えません。使えるのはポイントの入るソロゲームだけです。
    [archive] 過去問ではヒントを使えません。使えるのはポイントの入るソロゲームだけです。
}
hint-moved-on = ゲームが進んでいたので、そのヒントは手数に入りません。必要なら、もう一度ヒントを使ってください。

## /review

review-about = 前回のゲームを振り返る
review-button = 振り返り
review-retry-button = 再挑戦
review-title = 振り返り · { $game }
review-too-short = **短すぎて評価できません。**
review-all-helped = **ヒントどおりの手ばかりなので、実力は評価できません。**
review-luck = 運 { $luck }（100点満点）
review-skill-and-luck = 実力 { $skill } · 運 { $luck }（100点満点）
review-summary = { $play ->
    [perfect] { $fortune ->
        [good] **完璧なプレイで、運も味方しました。**
       *[ordinary] **完璧なプレイで、運はふつうでした。**
        [bad] **運は悪かったものの、完璧なプレイでした。**
    }
    [strong] { $fortune ->
        [good] **見事なプレイで、運も味方しました。**
       *[ordinary] **見事なプレイで、運はふつうでした。**
        [bad] **運は悪かったものの、見事なプレイでした。**
    }
   *[fair] { $fortune ->
        [good] **まずまずのプレイで、運も味方しました。**
       *[ordinary] **まずまずのプレイで、運はふつうでした。**
        [bad] **運は悪かったものの、まずまずのプレイでした。**
    }
    [loose] { $fortune ->
        [good] **伸びしろあり。運は味方してくれました。**
       *[ordinary] **伸びしろあり。運はふつうでした。**
        [bad] **伸びしろあり。運にも恵まれませんでした。**
    }
}
review-best = 最善手
review-good = 好手
review-inaccuracy = いまひとつ
review-mistake = 疑問手
review-blunder = 悪手
review-left = 残り{ $codes }通り
review-still-left = 残り{ $codes }通りのまま
review-solved = 正解！
review-after-hint = ヒントのあと
review-saves = `{ $better }` なら{ $share }手縮められました。
review-saves-whole = `{ $better }` ならまるまる1手縮められました。
review-ignored-clue = { $clue }手目の手がかりと合いません。
review-lost-it = { $clue }手目の手がかりに合わず、負けになりました。
review-lesson-first-guess = このモードの1手目はどれも同じ価値です。実力が出るのは2手目からです。
review-lesson-helped = ヒントのあとの手は実力に入りません。次はヒントを減らしてみましょう。
review-lesson-faultless = どの予想も、これ以上ない一手でした。
review-lesson-near-faultless = どの予想も、最善かそれにごく近い手でした。
review-lesson-taught-nothing = { $number }手目では新しい情報が得られませんでした。その判定は、それまでの手がかりからわかるものでした。
review-lesson-lucky-win = { $number }手目は運よく当たりました。平均すると、別の手のほうが早く終わります。
review-lesson-ignored-clue = { $number }手目は答えになりえませんでした。{ $clue }手目の `{ $code }` が{ $answer }だったからです。予想は毎回、すべての手がかりと照らし合わせよう。
review-lesson-split = いちばん損をしたのは{ $number }手目です。どの判定が返っても候補が少なくなる予想を選ぼう。
review-key = 「残り」は、まだ答えになりうる候補の数です。縮められる手数は平均値です。
review-key-estimate = ≈ は推定値です。
review-key-cut-short = 評価するのは最初の{ $guesses }手だけです。
review-nothing = 振り返れるゲームがまだありません。`/newgame` で始めよう
review-private = 非公開のゲームなので、振り返れるのは本人だけです。
review-stays-private = シェアできるのは、もう誰もその答えに挑戦できない、自分のゲームだけです。
review-must-wait = その答えにはまだ挑戦できる人がいるので、振り返りはあとで見られます。
review-practice = それは練習ゲームなので、コーチは振り返りません。
review-unfinished = 振り返れるのは、1手以上予想して終わったゲームだけです。

## The steps of an explanation

list-clauses = { $most }、{ $last }
clause-gap = { "、" }
list-nor = { $most }と{ $last }
place-name = { $place }番目
count-in-words = { $count }個
fact-in = { $symbols }はあり
fact-out = { $symbols }はなし
fact-count = { $symbols }{ $many ->
    [1] は
   *[other] はそれぞれ
}{ $bound ->
   *[exactly] ちょうど{ count-in-words }
    [at-least] { count-in-words }以上
    [at-most] { count-in-words }以下
}
fact-at = { $symbol }は{ $places }
fact-not-at = { $symbols }は{ $places }にはなし
fact-no-leading-zero = 先頭の0はルールでなし
fact-gives = { $symbol }だけで{ $amount }
fact-because = { $fact }（理由：{ $grounds }）
step-key = { $what ->
   *[digits] 「当たり」はヒットとブローの合計です。
    [colours] 「当たり」はヒットとブローの合計で、答えの1個につき1回だけ数えます。
    [marks] 「印」はプラスとマイナスの合計で、答えにある数字なら同じ数字でも1桁ごとに付きます。印の並びは数字の位置とは無関係です。
}位置は左から数えます。
step-things = { $what ->
   *[digits] 当たり
    [colours] 当たり
    [marks] 印
    [bulls] ヒット
    [cows] ブロー
    [pluses] プラス
    [minuses] マイナス
}
step-amount = { step-things }が{ count-in-words }
step-score = { $guess } は{ step-amount }
step-score-of-two = { $guesses } は合わせて{ $amount }
step-size = { $alphabet ->
   *[digits] 数字
    [colours] 色
}{ count-in-words }
step-and = で、{ $given }
step-but = ですが、{ $given }
step-clue = { $score }{ $and_given }なので、{ $facts }です。
step-has = { $score }{ $and_given }です。
step-then = { $given }なので、{ $facts }です。
step-so = よって、{ $facts }です。
step-without = { $symbol }を除くと多くても{ $amount }なので、{ $facts }です。
step-repeats = { $guess } には{ $symbol }が{ count-in-words }あります。
step-otherwise = そうでないと、{ $scoring ->
   *[bulls] ブロー
    [pluses] マイナス
}が1つ多くなります。
step-one-more = 答えにもう1個あると、{ $guess } の残りの同じ色がブローになります。
step-clue-fails = ところが { $score }なのに、{ $given }だと{ step-things }が{ $excess ->
   *[more] 多すぎます
    [fewer] 足りません
}。
step-rest-is = { $score }なので、{ $many ->
    [1] その手
   *[other] どちらの手
}に{ $many ->
    [1] ない
   *[other] もない
}{ $alphabet ->
   *[digits] 数字は答えにちょうど{ count-in-words }
    [colours] 色は答えに{ count-in-words }以下
}です。
step-rest-full = そのうち{ $given }でもう空きがないので、{ $facts }です。
step-rest-left = そのうち{ $given }で、残るのは{ $left }だけなので、{ $facts }です。
step-rest-fails = ところが、そのうち{ $given }だと{ $excess ->
   *[more] 多すぎます
    [fewer] 足りません
}。
step-compared = { $from } から { $to } へは{ $change }だけで、{ $effect }です。
step-change-of-symbols = { $old }が{ $new }に替わった
step-change-of-places = { $places }が変わった
step-gain = { $amount }増加
step-no-gain = { step-things }の数は同じ
step-place = { $given }なので、{ $place }に入る{ $alphabet ->
   *[digits] 数字
    [colours] 色
}は1つしかなく、{ $facts }です。
step-place-fails = ところが、{ $given }だと、{ $place }に入るものがありません。
step-symbol = { $given }なので、{ $symbol }の入れ方は1通りしかなく、{ $facts }です。
step-no-room = { $given }なので、{ $symbol }が入れる場所は{ $count ->
    [0] なく
   *[other] { count-in-words }だけで
}、{ $facts }です。
step-symbol-fails = ところが、{ $given }だと、{ $symbol }の場所が足りません。
step-length = 答えは{ $size }{ $and_given }なので、{ $facts }です。
step-length-fails = ところが、答えは{ $size }なのに、{ $given }だと{ $excess ->
   *[more] 多すぎます
    [fewer] 足りません
}。
step-conflict = ところが、「{ $given }」は同時には成り立ちません。
step-suppose = 仮に{ $fact }だとします。
step-refuted = これは矛盾なので、{ $facts }です。

## Why?

why-button = なぜ？
why-title-solution = 解き方 · { $game }
why-title-guess = { $number }手目の前にわかっていたこと
why-solved = よって答えは { $code }
why-stuck = 簡単な推理はここまでです。すべて試すと、合うのは1通りだけです：{ $code }
why-several = 推理はここまでで、候補は{ $codes }通りです：{ $list }
why-codes-left = 候補は{ $codes }通りでした。予想をすると、候補は判定ごとの組に分かれます。
why-split = `{ $code }` での組の大きさ：{ $sizes }
why-played = あなたの予想 { $split }
why-best = 最善手 { $split }
why-smaller-groups = 残る組が小さいほど、あとの手数は少なくてすみます。
why-could-win = しかも `{ $code }` ならその場で当たる可能性がありましたが、あなたの予想にはありませんでした。
why-easier-groups = 全体として、`{ $code }` で分かれる組のほうが早く解けます。

## /puzzle

puzzle-about = 手がかりに合うただ1つの答えを見つける
puzzle-level = 省略するとレートに合わせて出題し、レート対象になります
puzzle-task = この手がかりに合う答えは1つだけです：**{ $shape }**
puzzle-retry-task = あのゲームの手がかりを、見た目だけ変えたものです。合う答えは1つだけです：**{ $shape }**
puzzle-rated = レート対象：ヒントなしで1回目に正解すれば勝ちです。
puzzle-slipped = レート上は負けになりましたが、まだ解けます。
puzzle-unrated = このパズルはレート対象外です。
puzzle-rating = パズルレート：{ $rating }
puzzle-hint-price = このパズルはレート上は負けになります。
puzzle-already = 解きかけのパズルがあります。解くか降参すると、次の問題に進めます。
puzzle-still-open = もう一方のゲームは終わり、このパズルが残っています。これへの回答なら、もう一度送ってください。
puzzle-next-button = 次のパズル
puzzle-next-step-button = 次の一歩
sheet-puzzle = 第{ $number }問
sheet-letters = 予想の右の { bull-letter } はヒット、{ cow-letter } はブローの数です。
sheet-answers = 答え

## /stats

stats-about = プレイヤーの成績を見る
stats-player = 誰の成績か。省略すると自分
stats-mode = 省略すると、いちばん遊んだモード
stats-title = 成績
stats-none = { $name } の成績はまだありません。`/newgame` を1回終えると記録が始まります
stats-none-in-mode = **{ title-solo }** · このモードのソロゲームはまだありません。
stats-games = **{ title-solo }** · { game-count } · { $wins }勝
best-play = { $proof ->
   *[proved] 最善プレイ
    [unproved] 既知の最良プレイ
}
stats-average = 平均 **{ $average }**手 · { best-play }なら{ $best_play }手
stats-best = 自己ベスト：{ guess-count }
stats-best-or-more = 自己ベスト：{ guess-count }以上
stats-hard = ハードモード：{ game-count } · { $wins }勝 · 平均 **{ $average }**手
stats-points = 通算 **{ point-count }** · { $rank }位
stats-dailies = **デイリー**：{ $solved }回正解 · 連続{ $streak }日 · 最長{ $best }日
stats-daily-average = デイリーの平均：**{ $average }**手
stats-daily-skill = デイリーの実力：**{ $skill }**
stats-daily-spread = デイリーの手数別：{ $spread }
stats-daily-bar = **{ $guesses }** ×{ $games }
stats-team = チーム戦：{ $wins }勝、自分で当てたのは{ $finds }回
stats-duels = 対戦：{ $tally }
stats-rating = 対戦レート：{ $rating }
stats-puzzles = パズルレート：**{ $rating }** · { $puzzles }問中{ $solved }勝
stats-against = 対 { $rival }：{ $tally }
stats-latest = 直近{ $games }回：{ $form }
stats-before = その前の{ $games }回：{ $form }
stats-form-average = 平均 **{ $average }**
chart-alt = 手数別のゲーム数の棒グラフ。{ $bars }。
chart-alt-bar = { $label }：{ game-count }（{ best-play }では{ $percent }%）
chart-player = プレイヤー
chart-best = { $proof ->
   *[proved] 最善プレイ
    [unproved] 既知の最良プレイ
}
chart-axis = 手数
chart-trend = 🟡 直近{ $games }回の手数（古い順）と、前半・後半の平均
chart-alt-trend = 直近のゲームの手数（古い順）：{ $costs }。

## /botguess

botguess-about = あなたのコードを私が当てる
botguess-secret = コードを入れると、全手順を自分だけにまとめて表示
botguess-title = Botが予想 · { mode-name }
botguess-opening = コードを思い浮かべてください：{ $shape }
botguess-guess = **私の予想：{ $code }**
botguess-question = { $scoring ->
    [pluses] プラスとマイナスはいくつですか？
   *[bulls] ヒット（H）とブロー（B）はいくつですか？
}
botguess-choose = 判定を選ぶ
botguess-last-question = これまでの判定に合うのはこれだけです。正解ですか？
botguess-answer-button = { $scoring ->
    [pluses] { $exact }+ { $near }-
   *[bulls] { feedback-letters }
}
botguess-wrong-button = コードが違う
botguess-found = { guess-count }で当てました！
botguess-form-title = あなたのコードは何でしたか？
botguess-real-code = あなたのコードは { $code }
botguess-mistake = { $number }手目の判定が違っていました。`{ $code }` は{ $given }ではなく、**{ $right }**です。
botguess-no-mistake = そのコードなら、ここまでの判定はすべて合っています。続けてくれれば当ててみせます。
botguess-nothing-fits = その判定に合うコードはありません。`/botguess` でやり直してください
botguess-not-yours = それはほかの人のコードです。`/botguess` で自分のコードを試してみよう
botguess-finish-first = { $kind ->
   *[solo] 先にソロゲームを終えてください。私の予想がタダのヒントになってしまいます。
    [daily] 先にデイリーを終えてください。私の予想がタダのヒントになってしまいます。
    [duel] 先に対戦を終えてください。私の予想がタダのヒントになってしまいます。
    [contest] 先に大会ゲームを終えてください。私の予想がタダのヒントになってしまいます。
    [puzzle] 先にパズルを終えてください。私の予想がタダのヒントになってしまいます。
    [hidden] 先に出題コードを終えてください。私の予想がタダのヒントになってしまいます。
    [archive] 先に過去問を終えてください。私の予想がタダのヒントになってしまいます。
}
botguess-finish-elsewhere-first = { $kind ->
   *[daily] 先に、ほかの場所で進行中のデイリーを終えてください。私の予想がタダのヒントになってしまいます。
    [duel] 先に、ほかの場所で進行中の対戦を終えてください。私の予想がタダのヒントになってしまいます。
    [contest] 先に、ほかの場所で進行中の大会ゲームを終えてください。私の予想がタダのヒントになってしまいます。
    [hidden] 先に、ほかの場所で進行中の出題コードを終えてください。私の予想がタダのヒントになってしまいます。
}

## /help

help-about = ルールとコマンド
help-topic = { $topic ->
   *[Rules] ルール
    [Modes] モード
    [Solo] ソロ
    [Together] みんなで
    [Coach] コーチ
    [Server] サーバー
}
help-title = ヒット&ブロー · { help-topic }
help-example = 答えが { $secret } の場合
help-next = 初めてなら `/newgame` に `guide:true` を付けると、答えになりえない予想に注意を出します。`/daily` などはメニューから。
help-points = 1〜{ $guesses }手で当てると、順に { $table } ポイントです。
help-mode = **{ mode-name }**：{ $shape }。
help-mode-pays = ポイントは{ $percent }%です。
help-colours = 色は数字、名前、絵文字のどれでも入力できます。
help-choose-mode = `/newgame` の `mode` オプションで選べます。ここの標準モードは `/settings` で決められます。
help-solo = ポイントが入るのは練習以外のソロゲームだけです。{ $limit }手で当たらないと負けで、負けは平均手数に{ $cost }手として入ります。
help-aids = 「キーパッド」ならタップで遊べて、「メモ」で候補から外した数字に印を付けられます。`guide:true` にすると、答えになりえない予想に注意を出します。
help-hard = `hard:true` では、そのような予想をすると負けになります。
help-daily = デイリーは全員同じ答えです。{ $days }日連続で解くごとにフリーズが1個（最大{ $most }個）もらえ、連続記録を守ります。`day` で過去問を練習できます。
help-together = 対戦は同じ答えを競うレースです。`style` でターン制を選ぶと、お互いの答えを当て合います。人どうしの対戦にはレートがつき、`level` を選ぶと私が相手をします。ゲームは種類ごとに1つずつ同時に進められ、`/guess` は最後に開いたゲームに入ります。
help-coach = 実力は、予想がどれだけ最善手に近かったかを表します。運は、判定にどれだけ恵まれたかで、50がふつうです。

## /privacy

privacy-about = 自分のデータのエクスポート・削除
privacy-title = あなたのデータ
privacy-stored = プレイしたサーバーやチャットごとに、DiscordのID、表示名、ユーザー名、ゲーム、メモ、スコア、キーパッドの設定、私が付与したチャンピオンロール、あなたが行った、またはあなたに対するモデレーター操作（ブロックなど）を保存します。
privacy-seen = デイリーを解いた人は、あなたのその日の盤面を見られます。あなたが出題したコードとガイドの設定も保存します。
privacy-kept = 私はメッセージを読めません。サーバーのデータは、私がサーバーから外されて30日後に消去されます（そこで誰かがまたプレイした場合を除く）。チャットや私が参加していないサーバーでは、1年間プレイがないと消去されます。
privacy-export-button = エクスポート
privacy-delete-button = 削除
privacy-exported = あなたのデータです。ネタバレになるコードは除いてあります。
privacy-exported-part = あなたのデータのパート{ $part }です。まだ続きがあります。ネタバレになるコードは除いてあります。
privacy-exported-last-part = あなたのデータのパート{ $part }で、これが最後です。
privacy-export-failed = こちらで問題が起き、残りのデータを送れませんでした。少し待ってから、もう一度「エクスポート」を押してください。
privacy-delete-title = データをすべて削除しますか？
privacy-delete-consequence = すべてのサーバーとチャットからゲーム、スコア、連続記録が消え、進行中の対戦は負けになります。元には戻せません。
privacy-deleted = データを削除しました。削除を利用した再挑戦を防ぐため、今日のデイリー、出題コード、最近のレート戦、大会に参加したという印は短期間残り、ブロックもそのまま残ります。チャンピオンロールの記録は、ロールを回収するまで保持します。
privacy-delete-failed = こちらで問題が起き、一部のデータがまだ削除されていない可能性があります。少し待ってから、もう一度「削除」を押してください。

## /inspect

inspect-about = プレイヤーのゲームを調べる
inspect-player = 誰のゲームか
inspect-title = 最近のゲーム
inspect-older-title = 以前のゲーム
inspect-older-button = さらに前
inspect-no-games = 終わったゲームはありません。
inspect-blocked = **ブロック中。** ここではプレイできず、ランキングにも載りません。
inspect-unsolved = 正解ならず（{ guess-count }）
inspect-hints = ヒント{ $hints }回
inspect-luck = 運 { $luck }
inspect-struck = （除外済み）
inspect-key = 実力100が何ゲームも続くならソルバーの使用、デイリーで100近い運が続くなら答えの流出が疑われます。
inspect-strike-button = 除外 { $number }
inspect-restore-button = 復元 { $number }
inspect-block-button = ブロック
inspect-unblock-button = ブロック解除
inspect-self = 自分のゲームの除外や、自分のブロックはできません。
inspect-manager = 管理者のゲームの除外や、管理者のブロックができるのは管理者だけです。

## /resetgame

resetgame-about = 進行中のゲームを無効にする
resetgame-player = 省略するとサーバーの全ゲーム（管理者用）
resetgame-name-a-player = `player` を指定してください。全ゲームのリセットには「サーバー管理」権限が必要です。
resetgame-question = 全ゲームをリセットしますか？
resetgame-consequence = このサーバーで進行中のゲームと挑戦がすべて終了します。あなたの分は降参扱いになり、ほかの人に不利益はありません。
resetgame-nothing = { $name } に進行中のゲームはありません。
resetgame-title = ゲームをリセットしました
resetgame-own = { $moderator } が自分の{ game-count }をリセットしました。降参扱いになります。
resetgame-others = { $moderator } が { $name } の{ game-count }をリセットしました。負けにはなりません。
resetgame-forfeit = { $moderator } が { $name } の{ game-count }をリセットしました。対戦はリセットした側の負けになります。
resetgame-all = { $moderator } が進行中のゲームをすべてリセットしました（計{ $games }ゲーム）。
resetgame-codes-closed = 締め切った出題：{ $codes }件。途中の挑戦は記録に残りません。

## /resetscores

resetscores-about = スコアをリセットする
resetscores-player = 省略すると全員
resetscores-undo = 代わりに直前のリセットを取り消す
resetscores-none = ここに { $name } のスコアはありません。
resetscores-none-any-more = ここにそのプレイヤーのスコアはもうありません。
resetscores-question = スコアをリセットしますか？
resetscores-consequence = { $name } のポイント、成績、連続記録が初期化されます。あとで取り消せます。
resetscores-consequence-all = **全員**のポイント、成績、連続記録が初期化されます。あとで取り消せます。
resetscores-title = スコアをリセットしました
resetscores-done = { $moderator } が { $name } のスコアをリセットしました。
resetscores-done-all = { $moderator } が全員のスコアをリセットしました。
resetscores-how-to-undo = /resetscores undo:true で元に戻せます
resetscores-undone-title = スコアを復元しました
resetscores-undone = { $moderator } が { $name } に対する直前のリセットを取り消しました。リセット後に獲得した分も残ります。
resetscores-undone-all = { $moderator } が全員に対する直前のリセットを取り消しました。リセット後に獲得した分も残ります。
resetscores-nothing-to-undo = 取り消せるリセットはありません。
resetscores-was-everyones = そのプレイヤーの直前のリセットは、全員が対象でした。取り消すには `player` を外してください。

## /settings

settings-about = 設定を見る・変更する
settings-mode = ここの標準モード。すべてのゲームと、明日からのデイリーに使われます
settings-timezone = 日付が変わる基準。東京 などの都市名か、UTC+9 などの時差
settings-language = 公開の返信や投稿の言語
settings-channel = ゲーム用チャンネル。ほかの場所では返信が非公開になります
settings-announce = 毎朝の結果と大会の結果を、そのチャンネルに投稿
settings-champion-role = 毎週のチャンピオンに付けるロール
settings-private = ソロゲームをすべて非公開にして、チャンネルを静かに保つ
settings-moderator-role = ゲームをリセットできるロール
settings-clear = チャンネルやロールの設定を解除
settings-title = 設定
settings-not-in-chats = チャットで設定できるのは `mode`、`timezone`、`language` だけなので、何も変更していません。
settings-mode-is = モード：**{ mode-name }**
settings-mode-is-new = モード：**{ mode-name }**（デイリーは明日から）
settings-zone-is = タイムゾーン：`{ $zone }`（現在 { $time }）
settings-language-is = 言語：**{ $language }**
settings-role-is = モデレーターロール：{ $role }
settings-private-is = ソロゲームの非公開：{ $state }
settings-channel-is = チャンネル：{ $channel }
settings-announce-is = 08:00の投稿：{ $state }
settings-champion-role-is = チャンピオンロール：{ $role }
settings-on = **オン**
settings-off = **オフ**
settings-none = **なし**
settings-week = 今週：{ player-count }、{ game-count }
settings-deleted = { $setting ->
   *[channel] チャンネルが削除されたため、どこでも遊べますが、投稿はされません。別の `channel` を選ぶか、`clear` で解除してください。
    [champion_role] チャンピオンロールが削除されました。別の `champion_role` を選ぶか、`clear` で解除してください。
    [moderator_role] モデレーターロールが削除されました。別の `moderator_role` を選ぶか、`clear` で解除してください。
}
settings-lacks = そのチャンネルで私に足りない権限：{ $permissions }
permission-name = { $permission ->
   *[view-channel] 「チャンネルを見る」
    [send-messages] 「メッセージを送信」
    [embed-links] 「埋め込みリンク」
}
settings-needs-to-post = 投稿するには、そのチャンネルで私に「チャンネルを見る」「メッセージを送信」「埋め込みリンク」の権限が必要です。
settings-needs-for-role = ロールを付け替えるには、私に「ロールの管理」権限があり、私のロールがそれより上にある必要があります。
settings-needs-membership = 私はまだこのサーバーのメンバーではないので、追加が必要です。
settings-grant = まだの場合はこちら：{ $link }
settings-grant-link = 権限を付与する
settings-next-attempt = 次の投稿のときに再試行します。ロールは08:00に再試行します。
settings-failure = { $failure ->
    [cannot-post] 投稿に失敗しました。そのチャンネルに投稿する権限がありません。チャンネルの権限設定で許可してください。
    [channel-gone] 投稿に失敗しました。チャンネルがなくなっています。別の `channel` を選んでください。
    [post-unconfirmed] 未確認の投稿があります。届いたかどうかDiscordから応答がなく、二重投稿を避けるため再送していません。
   *[post-refused] 投稿に失敗しました。Discordに拒否されました。チャンネルの設定とAutoModを確認してください。
    [cannot-move-role] ロールを付け替えられませんでした。私に「ロールの管理」権限を付けて、私のロールをそれより上にドラッグしてください。
    [role-gone] チャンピオンロールがなくなっています。別の `champion_role` を選んでください。
    [champion-left] サーバーを退出したチャンピオンには、ロールを付けられませんでした。
    [needs-two-factor] ロールを付け替えられませんでした。このサーバーでは二要素認証が必須なので、私の運営者が有効にする必要があります。
    [role-is-powerful] チャンピオンロールに、ほかの人にない権限が追加されたため、付与しませんでした。その権限を外すか、別の `champion_role` を選んでください。
}
settings-announce-needs-channel = 投稿先の `channel` も指定してください。何も変更していません。
settings-needs-manage-roles = `champion_role` の設定には「ロールの管理」権限が必要です。何も変更していません。
settings-role-is-automatic = そのロールはDiscordかアプリが管理しているため、誰にも付与できません。何も変更していません。
settings-role-is-powerful = そのロールにはほかの人にない権限があるため、賞品にはできません。権限のないロールなら使えます。何も変更していません。
settings-roles-are-the-same = チャンピオンロールとモデレーターロールは別にしてください。何も変更していません。
settings-everyone-as-moderator = 全員がモデレーターになってしまいます。別のロールを選んでください。何も変更していません。
settings-allow-role = 「サーバー設定 > 連携サービス」でも許可するまで、そのロールには `/resetgame` と `/inspect` が表示されません。
settings-bad-zone = 「{ $typed }」はタイムゾーンではないので、何も変更していません。`東京` のような近くの大都市か、`UTC+9` のような時差を指定してください。
settings-near-zone = 「{ $typed }」はタイムゾーンではないので、何も変更していません。もしかして { $choices } などですか？
settings-ambiguous-zone = 「{ $typed }」に当てはまるタイムゾーンが複数あるので、何も変更していません。{ $choices } から選んでください。
log-heading = { $place ->
    [chat] **最近の変更**
   *[server] **最近のモデレーター操作**
}
log-empty = まだありません。
log-time = `{ month-name }{ $day }日 { $time }`
log-reset-games = { $moderator } が { $name } のゲームをリセット
log-reset-all-games = { $moderator } が全ゲームをリセット
log-reset-scores = { $moderator } が { $name } のスコアをリセット
log-reset-all-scores = { $moderator } が全スコアをリセット
log-undo-scores = { $moderator } が { $name } のスコアを復元
log-undo-all-scores = { $moderator } が全スコアを復元
log-end-team-game = { $moderator } がチーム戦を終了
log-start-contest = { $moderator } が大会を開催
log-end-contest = { $moderator } が大会を終了
log-strike = { $moderator } が { $name } のゲームを除外
log-restore = { $moderator } が { $name } のゲームを復元
log-block = { $moderator } が { $name } をブロック
log-unblock = { $moderator } が { $name } のブロックを解除
log-settings = { $moderator } が設定を変更：`{ $changes }`
log-mode = モード { mode-name }
log-zone = タイムゾーン { $zone }
log-setting-on = { $setting ->
   *[private] 非公開オン
    [role] ロール設定
    [channel] チャンネル設定
    [announce] 投稿オン
    [champion] チャンピオンロール設定
    [language] 言語設定
}
log-setting-off = { $setting ->
   *[private] 非公開オフ
    [role] ロール解除
    [channel] チャンネル解除
    [announce] 投稿オフ
    [champion] チャンピオンロール解除
    [language] 言語解除
}

## The terminal

terminal-welcome = コードを入力すると予想、[ボタン]の名前を入力するとそのボタンを押せます。/help、/notes、/as 名前、/quit も使えます。
terminal-play-again = もう一度遊びますか？ (Y/N)
terminal-yes-or-no = Y か N で答えてください。
terminal-yes-words = はい うん
terminal-no-words = いいえ いや キャンセル
terminal-cancelled = 何も変更していません。
terminal-impossible-answer = その判定に合うコードはありません。選択肢のどれかを入力するか、前の判定が間違っていたなら「コードが違う」と入力してください。
terminal-no-peeking = のぞき見は禁止！「show」は --debug のときだけ使えます。
terminal-secret = 答え：{ $secret }
terminal-name-needed = 名前を指定してください。例：/as Haru
terminal-secret-again = 答えをもう一度入力するか、「cancel」と入力してください。
terminal-notes-usage = 使い方：/notes { $example }。入力するたびに、印が「なし」、「あり」、無印の順に変わります。
terminal-notes-no-game = メモは自分のゲームで使えますが、開いているゲームがありません。
terminal-you-are = { $name } に切り替えました。
terminal-score = 合計スコア：{ $points }
terminal-form = **{ $title }**（{ $shape }、例：{ $example }）：
terminal-role = ロール { $id }
terminal-channel = チャンネル { $id }
terminal-no-such-command = そのコマンドはありません。/help で一覧を見られます。
terminal-usage = 使い方：{ $usage }
terminal-usage-name = 名前
terminal-usage-text = テキスト
