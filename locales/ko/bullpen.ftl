### Korean. This is a model-made translation, which no native speaker has checked.
###
### Glossary. The game is 숫자야구. Bull 스트라이크 (S), cow 볼 (B), and neither 아웃; secret 정답; guess 추측; clue 단서;
### daily 데일리; duel 대결; team game 팀 게임; contest 대회; streak 연속 기록; hint 힌트; review 복기; Skill 실력;
### Luck 운; a moderator's strike 무효 처리, never 스트라이크; keypad 키패드.
###
### Players are addressed in 해요체, with no pronoun, and the bot is 저. No particle depends on an argument's last
### sound: a counter, 님, punctuation or a particle with one form follows it. A name that may be the bot's has no 님.

## Pieces that other messages share

guess-count = { $guesses }회
point-count = { $points }점
game-count = { $games }판
day-count = { $days }일
player-count = { $players }명
mode-name = { $mode ->
   *[classic] 클래식
    [plusminus] 플러스마이너스
    [mastermind] 마스터마인드
    [baseball] 3자리 숫자야구
    [three] 세 자리
    [number] 네 자리 수
    [five] 다섯 자리
    [super] 슈퍼 마스터마인드
}
code-shape = { $symbols ->
   *[different-digits] 서로 다른 숫자 { $length }개
    [digits] 숫자 { $length }개, 중복 가능
    [colours] 색 { $length }개, 중복 가능
    [different-colours] 서로 다른 색 { $length }개
}
code-shape-without-0 = 1부터 9까지의 { $shape }
code-shape-not-0-first = 0으로 시작하지 않는 { $shape }
feedback = { feedback-in-words }
feedback-in-words = { $scoring ->
    [pluses] 플러스 { $exact }개, 마이너스 { $near }개
   *[bulls] { $exact ->
        [0] { $near ->
            [0] 아웃
           *[other] { $near }볼
        }
       *[other] { $near ->
            [0] { $exact }스트라이크
           *[other] { $exact }스트라이크 { $near }볼
        }
    }
}
feedback-letters = { $exact }{ bull-letter } { $near }{ cow-letter }
bull-letter = S
cow-letter = B
month-name = { $month }월
date = { month-name } { $day }일 ({ $weekday ->
   *[1] 월
    [2] 화
    [3] 수
    [4] 목
    [5] 금
    [6] 토
    [7] 일
})
in-minutes = { $minutes }분 후
in-hours = { $hours }시간 후
someone = 익명
sentence-gap = { " " }
list-gap = { ", " }
list-and = { $most }, { $last }
list-or = { $most } 또는 { $last }
confirm = 확인
cancel = 취소
tally = { $won }승 · { $drawn }무 · { $lost }패
rating = **{ $points }** ({ $change })
play = 시작
play-again = 한 판 더
option-mode = 게임 규칙 (기본: 이곳의 기본 모드)
choice-name = { $choice ->
   *[classic] 클래식
    [plusminus] 플러스마이너스
    [mastermind] 마스터마인드
    [baseball] 3자리 숫자야구
    [three] 세 자리
    [number] 네 자리 수
    [five] 다섯 자리
    [super] 슈퍼 마스터마인드
    [all] 전체 기간
    [month] 이번 달
    [week] 이번 주
    [today] 오늘
    [yesterday] 어제
    [last-week] 지난주
    [last-month] 지난달
    [points] 점수
    [average] 평균
    [daily] 데일리
    [skill] 실력
    [streak] 연속 기록
    [duels] 대결
    [rating] 레이팅
    [race] 레이스
    [turns] 턴제
    [easy] 쉬움
    [fair] 보통
    [perfect] 완벽
    [m] 15분
    [h] 1시간
    [d] 1일
    [w] 1주
    [auto] 자동
    [channel] 채널
    [champion_role] 챔피언 역할
    [moderator_role] 운영진 역할
    [puzzles] 퍼즐
    [medium] 보통
    [hard] 어려움
}

## Limits and failures

unknown-request = 지금 버전에는 없는 기능이에요. 할 수 있는 일은 `/help` 명령어로 확인하세요.
button-outdated = 다른 버전의 버튼이에요. 대신 { $commands } 명령어를 사용하세요.
unreadable-request = 요청을 읽지 못해서 아무것도 바뀌지 않았어요. 또 이러면 봇 소유자에게 알려 주세요.
bad-option = `{ $option }` 옵션에서 고를 수 없는 값이에요.
too-fast = 너무 빨라요! { $seconds }초 후에 다시 해 보세요.
too-busy = 지금 너무 바빠요. 잠시 후에 다시 해 보세요.
failed = 제 쪽에서 문제가 생겼어요. 게임과 점수는 안전하니 잠시 후에 다시 해 보세요.
unconfirmed = 저장됐는지 확인하지 못했어요. 다시 하기 전에 게임을 먼저 확인해 보세요.
arrived-too-late = 요청이 너무 늦게 도착해서 아무것도 바뀌지 않았어요. 다시 해 보세요.
form-too-late = 너무 오래 걸려서 입력창을 열지 못했어요. 다시 눌러 주세요.
managers-only = 관리자만 할 수 있어요. ‘서버 관리하기’ 권한이 필요해요.
moderators-only = 운영진만 할 수 있어요. ‘메시지 관리’ 권한이 있는 역할이나 이 서버의 운영진 역할이 필요해요.
administrators-only = ‘관리자’ 권한이 있는 사람에게는 같은 권한이 있는 사람만 할 수 있어요.
servers-only = 서버에서만 쓸 수 있어요.
blocked = 운영진에게 차단되어 여기서는 플레이할 수 없어요. `/privacy` 명령어는 계속 쓸 수 있어요.
duel-rival-blocked = 그 상대는 지금 여기서 플레이할 수 없어요.
away-from-home = 모두가 봐야 하는 내용이니 { $channel }에서 해 주세요.
needs-external-apps = 모두가 봐야 하는 내용인데, 여기서는 제 답이 본인에게만 보여요. ‘외부 앱 사용’ 권한을 받거나 저를 서버에 추가해 주세요.
embeds-advice = 아래에 아무것도 안 보이면 Discord의 ‘설정 > 채팅’에서 임베드와 링크 미리 보기를 켜 주세요.
not-your-question = 다른 사람에게 한 질문이에요.
ticket-spent = 이미 썼거나 만료된 버튼이라 아무것도 바뀌지 않았어요. 명령어를 다시 실행하세요.

## The board

title-solo = 솔로 · { mode-name }
title-practice = 연습 · { mode-name }, { $length }자리
title-daily = 데일리 · { $date }
title-numbered-daily = 데일리 #{ $number } · { $date }
title-past-daily = 지난 문제 #{ $number } · { $date }
title-duel = { $style ->
   *[race] 대결 · { mode-name }
    [turns] 턴제 대결 · { mode-name }
}
title-team = 팀 · { mode-name }
title-contest = 대회 { $rounds }판 중 { $round }번째 · { mode-name }
title-puzzle = 퍼즐 · { mode-name } · { $difficulty ->
    [easy] 쉬움
   *[medium] 보통
    [hard] 어려움
}
title-retry = 재도전 · { mode-name }
title-hidden = 숨긴 코드 · { mode-name }
title-in-mode = { $title } · { mode-name }
title-hard = { $title } · 하드
board-task = 제가 숨긴 정답을 맞혀 보세요: **{ $shape }**.
board-how = ‘추측’을 누르거나 이렇게 입력하세요: `/guess` `{ $example }`
board-how-with-keypad = 키패드로 추측을 채우고 ‘입력’을 누르세요.
board-guide = 가이드가 켜져 있어요. 정답일 수 없는 추측이면 알려 드릴게요.
board-hard = 하드 모드: 단서에 맞지 않는 추측을 하면 패배해요. 가이드는 없어요.
legend-bull = { $alphabet ->
    [colours] 스트라이크: 색도 자리도 맞음
   *[digits] 스트라이크: 숫자도 자리도 맞음
}
legend-cow = { $alphabet ->
    [colours] 볼: 색은 맞고 자리는 틀림
   *[digits] 볼: 숫자는 맞고 자리는 틀림
}
legend-plus = `+` 개수: 자리까지 맞는 숫자
legend-minus = `-` 개수: 정답에 있지만 자리가 틀린 숫자
legend-dot = `·` 개수: 정답에 없는 숫자
board-solved = { $hints ->
    [0] { guess-count } 만에 맞혔어요!
   *[other] 힌트 { $hints }개를 쓰고 { guess-count } 만에 맞혔어요!
}
board-earned = **+{ point-count }**
board-out-of-guesses = 기회를 다 썼어요. 정답: { $secret }
board-broke-a-clue = 단서에 맞지 않는 추측이라 패배했어요. 정답: { $secret }
board-given-up = 포기했어요. 정답: { $secret }
board-not-solved = 못 맞혔어요. 정답: { $secret }
board-secret-kept = 못 맞혔어요. 아직 푸는 사람들이 있어서 정답과 복기는 날짜가 바뀌면 볼 수 있어요.
board-duel-ended = 다 풀기 전에 대결이 끝났어요.
board-reset = 운영진이 초기화한 게임이에요. 기록에 반영되지 않아요.
board-struck = 운영진이 무효 처리한 게임이라 기록에 반영되지 않아요.
board-prize = 다음 추측에서 맞히면 { point-count }이에요.
board-no-prize = 이 게임은 점수를 주지 않아요.
board-how-to-earn = { guess-count } 안에 맞히면 점수도 받아요.
board-first-win = 첫 승리! ‘복기’를 눌러 플레이를 돌아보거나 오늘의 `/daily` 문제에 도전해 보세요.
board-guesses-left = 기회가 { guess-count } 남았어요.
board-standing = 누적 { point-count }, { $rank }위
board-not-counted = 추측을 한 번도 안 해서 기록에 반영되지 않아요.
board-already-over = 이미 끝난 게임이에요.
board-other-mode = 다른 모드로 하기
board-takes-guesses = { $kind ->
   *[solo] /guess 입력은 이 솔로 게임에 들어가요. 바꾸려면 ‘열기’를 누르세요.
    [daily] /guess 입력은 이 데일리에 들어가요. 바꾸려면 ‘열기’를 누르세요.
    [duel] /guess 입력은 이 대결에 들어가요. 바꾸려면 ‘열기’를 누르세요.
    [team] /guess 입력은 이 팀 게임에 들어가요. 바꾸려면 ‘열기’를 누르세요.
    [contest] /guess 입력은 이 대회 게임에 들어가요. 바꾸려면 ‘열기’를 누르세요.
    [puzzle] /guess 입력은 이 퍼즐에 들어가요. 바꾸려면 ‘열기’를 누르세요.
    [hidden] /guess 입력은 이 숨긴 코드에 들어가요. 바꾸려면 ‘열기’를 누르세요.
    [archive] /guess 입력은 이 지난 문제에 들어가요. 바꾸려면 ‘열기’를 누르세요.
}
board-which-game = { $kind ->
   *[solo] (솔로 게임)
    [daily] (데일리)
    [duel] (대결)
    [team] (팀 게임)
    [contest] (대회)
    [puzzle] (퍼즐)
    [hidden] (숨긴 코드)
    [archive] (지난 문제)
}

## /newgame

newgame-about = 솔로 게임 시작하기
newgame-length = 어느 모드에도 없는 길이는 점수 없는 연습 게임
newgame-private = 게임판을 나만 보기
newgame-guide = 정답일 수 없는 추측이면 알려 주기
newgame-hard = 단서에 하나라도 어긋나는 추측을 하면 패배
newgame-button = 새 게임
newgame-bad-length = 길이는 { $least }자리부터 { $most }자리까지예요.
newgame-already = 이미 진행 중인 게임이 있어요. 끝내거나 포기하면 새로 시작할 수 있어요.
newgame-guide-on = 이 게임부터 가이드를 켰어요.
newgame-guide-off = 이 게임부터 가이드를 껐어요.

## /guess

guess-about = 정답 추측하기
guess-code = 예: 0123, 마스터마인드에서는 1425 또는 색 이름
guess-button = 추측
guess-open-button = { $kind ->
   *[solo] 솔로 열기
    [daily] 데일리 열기
    [duel] 대결 열기
    [team] 팀 열기
    [contest] 대회 열기
    [puzzle] 퍼즐 열기
    [hidden] 숨긴 코드 열기
    [archive] 지난 문제 열기
}
guess-form-title = { $kind ->
   *[solo] 솔로 게임 { $number }번째 추측
    [daily] 데일리 { $number }번째 추측
    [duel] 대결 { $number }번째 추측
    [team] 팀 게임 { $number }번째 추측
    [contest] 대회 게임 { $number }번째 추측
    [puzzle] 퍼즐 { $number }번째 추측
    [hidden] 숨긴 코드 { $number }번째 추측
    [archive] 지난 문제 { $number }번째 추측
}
form-example = 예: { $example }
form-clues = **지금까지의 단서 (최신순)**
guess-which = 어느 게임의 추측인가요? 고르기 전에는 기회가 줄지 않아요.
guess-which-button = { $kind ->
   *[solo] 솔로 게임
    [daily] 데일리
    [duel] 대결
    [team] 팀 게임
    [contest] 대회
    [puzzle] 퍼즐
    [hidden] 숨긴 코드
    [archive] 지난 문제
}
guess-went-to = { $kind ->
   *[solo] 솔로 게임 기준으로 답했어요. 게임을 바꾸려면 ‘열기’를 누르세요.
    [daily] 데일리 기준으로 답했어요. 게임을 바꾸려면 ‘열기’를 누르세요.
    [duel] 대결 기준으로 답했어요. 게임을 바꾸려면 ‘열기’를 누르세요.
    [team] 팀 게임 기준으로 답했어요. 게임을 바꾸려면 ‘열기’를 누르세요.
    [contest] 대회 게임 기준으로 답했어요. 게임을 바꾸려면 ‘열기’를 누르세요.
    [puzzle] 퍼즐 기준으로 답했어요. 게임을 바꾸려면 ‘열기’를 누르세요.
    [hidden] 숨긴 코드 기준으로 답했어요. 게임을 바꾸려면 ‘열기’를 누르세요.
    [archive] 지난 문제 기준으로 답했어요. 게임을 바꾸려면 ‘열기’를 누르세요.
}
guess-no-game = 진행 중인 게임이 없어요.
guess-game-damaged = 제 데이터베이스에서 게임이 손상되어 이어 갈 수 없어요. 새로 시작해 주세요.
guess-no-game-of-kind = { $kind ->
   *[solo] 진행 중인 솔로 게임이 없어요. `/newgame` 명령어로 시작하세요.
    [daily] 진행 중인 데일리가 없어요. `/daily` 명령어로 시작하세요.
    [duel] 진행 중인 대결이 없어요. `/duel` 명령어로 시작하세요.
    [team] 진행 중인 팀 게임이 없어요. `/team` 명령어로 시작하세요.
    [contest] 진행 중인 대회 게임이 없어요. `/contest` 명령어로 대회를 확인하세요.
    [puzzle] 진행 중인 퍼즐이 없어요. `/puzzle` 명령어로 시작하세요.
    [hidden] 도전 중인 숨긴 코드가 없어요.
    [archive] 진행 중인 지난 문제가 없어요. `/daily` 명령어로 시작하세요.
}
guess-awaiting-rival = 대결 문제는 이미 끝냈고, 다른 게임은 없어요.
guess-game-gone = 이제 없는 게임이에요.
guess-not-your-board = 다른 사람의 게임판이에요. 직접 한 판 시작해 보세요.
guess-already-tried = { $code }, 이미 { $number }번째에 추측했어요. 결과: **{ feedback }**
code-too-long = { $most }자를 넘었어요.
code-letter-o = { $typed } 문자는 숫자가 아니에요. 숫자 0을 쓰려던 건가요?
code-stray = { $alphabet ->
    [colours] 색이 아니에요: “{ $typed }”.
   *[digits] 숫자가 아니에요: “{ $typed }”.
}
code-wrong-length = { $alphabet ->
    [colours] 색이 { $length }개여야 하는데 { $found }개예요.
   *[digits] 숫자가 { $length }개여야 하는데 { $found }개예요.
}
code-repeated = 중복된 숫자가 있어요: **{ $digit }**.
code-unused = 이 모드에서는 쓸 수 없어요: “{ $typed }”.
code-leading-zero = 0으로 시작할 수 없어요.
code-advice = { $alphabet ->
    [colours] 입력 형식: { $shape } (예: `{ $example }`). 색: { $colours }.
   *[digits] 입력 형식: { $shape } (예: `{ $example }`).
}

## The guide

guide-warning = { $code } 조합은 정답일 수 없어요.
guide-why = { $number }번 단서에서 { $earlier }의 결과는 **{ $got }**인데, { $code } 조합이 정답이라면 { $would } 판정이 나왔어야 해요.
guide-free = 기회는 줄지 않았어요.
guide-enter-again = 그래도 추측하려면 ‘입력’을 한 번 더 눌러도 돼요.
guide-anyway-button = 그래도 추측
guide-played = { $code } 조합을 게임판에 올렸어요.
guide-offer = 방금 추측 중 { $guesses }번은 정답일 수 없었어요. 가이드가 무료로 알려 드릴 수 있어요.
guide-offer-button = 가이드 켜고 플레이

## The keypad

keypad-button = 키패드
keypad-key = { $symbol }
keypad-erase = 지우기
keypad-enter = 입력
keypad-notes = 메모
keypad-draft = 내 추측: { $draft }
keypad-noting = { $alphabet ->
    [colours] 색을 한 번 누르면 제외, 두 번 누르면 포함이에요. 끝나면 ‘메모’를 누르세요.
   *[digits] 숫자를 한 번 누르면 제외, 두 번 누르면 포함이에요. 끝나면 ‘메모’를 누르세요.
}
keypad-out = 제외: { $symbols }
keypad-in = 포함: { $symbols }
keypad-repeated = 이미 넣은 숫자예요: **{ $digit }**
keypad-full = 다 찼어요. ‘입력’이나 ‘지우기’를 누르세요.
keypad-closed = 여기서는 더 추측할 게 없어요.
keypad-short = { $alphabet ->
    [colours] 먼저 색을 { $missing }개 더 누르세요.
   *[digits] 먼저 숫자를 { $missing }개 더 누르세요.
}

## /giveup

giveup-about = 포기하고 정답 보기
giveup-button = 포기
giveup-title = { $kind ->
   *[solo] 솔로 게임을 포기할까요?
    [daily] 데일리를 포기할까요?
    [duel] 대결을 포기할까요?
    [team] 팀 게임을 포기할까요?
    [contest] 대회 게임을 포기할까요?
    [puzzle] 퍼즐을 포기할까요?
    [hidden] 숨긴 코드를 포기할까요?
    [archive] 지난 문제를 포기할까요?
}
giveup-counted = 정답을 볼 수 있고, 평균에는 { guess-count }로 계산돼요.
giveup-not-counted = 정답을 볼 수 있고, 기록에는 반영되지 않아요.
giveup-daily = 프리즈를 쓰거나 연속 기록이 끊기고, 다시 도전할 수 없고, 정답은 내일에야 볼 수 있어요.
giveup-duel = 상대가 이기게 돼요.
giveup-contest = 대회에서 { guess-count }로 계산돼요.
giveup-team = 이 채널에 있는 모두의 게임이 끝나요.
giveup-puzzle = 정답을 볼 수 있지만 퍼즐 레이팅이 내려가요.
giveup-hidden = 다시 도전할 수 없고, 정답은 마감 후에야 볼 수 있어요.
giveup-not-starter = 팀 게임은 시작한 사람이나 운영진만 포기할 수 있어요.

## /leaderboard

leaderboard-about = 이곳의 순위 보기
leaderboard-period = 기간 (기본: 전체 기간, 데일리는 오늘)
leaderboard-by = 순위 기준 (기본: 점수)
leaderboard-mode = 평균을 볼 모드 (기본: 이곳의 기본 모드)
period-name = { $period ->
   *[all] 전체 기간
    [month] 이번 달
    [week] 이번 주
    [today] 오늘
    [yesterday] 어제
    [last-week] 지난주
    [last-month] 지난달
}
leaderboard-points = 점수 · { period-name }
leaderboard-average = { mode-name } 평균 · { period-name }
leaderboard-streaks = 데일리 연속 기록
leaderboard-duels = 대결 승수 · { period-name }
leaderboard-dailies = 데일리 · { period-name }
leaderboard-todays-daily = **오늘의 데일리**
leaderboard-activity = 지금까지: { game-count }, { player-count }.
leaderboard-dailies-note = 당일에 많이 맞힌 순, 같으면 추측이 적은 순, 그다음은 실력순
leaderboard-skill = 데일리 실력 · { period-name }
leaderboard-skill-note = 100점 만점, 데일리 { $dailies }판 이상. 못 맞힌 판은 0점
leaderboard-skill-figure = 실력 { $skill }
leaderboard-solved = { $solved }판 성공
leaderboard-was-empty = 순위에 오른 사람이 없었어요.
leaderboard-ratings = 대결 레이팅
leaderboard-rating-note = 레이팅 대결 { $duels }판 이상, 상대 { $rivals }명 이상, 최근 { $days }일 안에 1판 이상
leaderboard-puzzles-note = 레이팅 퍼즐 { $puzzles }개부터
leaderboard-provisional = 아직 순위 없음
leaderboard-every-mode = 모든 모드 합산
leaderboard-average-note = 판당 추측 횟수, { game-count } 이상
leaderboard-daily-note = 추측이 적은 순, 같으면 실력순
leaderboard-streak-note = 연속으로 맞힌 일수
page-of-pages = { $page }/{ $pages }페이지
leaderboard-kind = { $by ->
   *[points] 점수
    [average] { mode-name } 평균
    [daily] 데일리
    [skill] 데일리 실력
    [streak] 데일리 연속 기록
    [duels] 대결 승수
    [rating] 대결 레이팅
    [puzzles] 퍼즐 레이팅
}
leaderboard-period-choice = { period-name }
leaderboard-no-modes = 여기서는 `mode` 옵션이 적용되지 않아요. 모드별로 집계하는 건 평균뿐이에요.
leaderboard-no-periods = { $by ->
   *[streak] 여기서는 `period` 옵션이 적용되지 않아요. 지금 이어지고 있는 연속 기록이에요.
    [rating] 여기서는 `period` 옵션이 적용되지 않아요. 현재 레이팅이에요.
    [puzzles] 여기서는 `period` 옵션이 적용되지 않아요. 현재 레이팅이에요.
}
leaderboard-namesake = { $name } ({ $mark })
leaderboard-empty = 아직 순위에 아무도 없어요. `{ $command }` 명령어로 첫 주인공이 되어 보세요.
leaderboard-not-solved = 실패
leaderboard-unranked = { $games }판 더 하면 순위 등록
leaderboard-you = ← 나
page-previous = 이전
page-next = 다음
number = { $number }

## /daily

daily-about = 오늘의 문제 풀기
daily-day = 연습으로 풀 지난 데일리의 번호
daily-no-such-day = { $latest ->
    [0] 여기에는 아직 데일리가 없었어요.
   *[other] 그런 데일리는 없어요. 번호는 1부터 { $latest }까지예요.
}
archive-stake = 연습이라 순위와 연속 기록은 바뀌지 않아요.
daily-unfinished = 어제 데일리를 아직 못 끝냈어요. 오늘 문제를 열면 어제 문제는 포기 처리되고, 프리즈를 쓰거나 연속 기록이 끊겨요.
daily-unfinished-spared = 어제 데일리를 아직 못 끝냈어요. 오늘 문제를 열면 어제 문제는 포기 처리되지만, 봇이 꺼져 있었으니 연속 기록은 유지돼요.
daily-finish-button = 어제 문제 계속
daily-next-button = 오늘 문제 시작
daily-next = 다음 데일리는 { $when } 열려요.
daily-used = 오늘의 도전 기회는 이미 썼어요.
daily-first = 오늘 가장 먼저 끝냈어요.
daily-others = { $players ->
    [1] 오늘 도전한 다른 한 명은 { guess-count } 만에 맞혔어요.
   *[other] 오늘 도전한 다른 { $players }명 중 { $solved }명이 평균 { $average }회 만에 맞혔어요.
}
daily-others-failed = { $players ->
    [1] 오늘 도전한 다른 한 명은 못 맞혔어요.
   *[other] 오늘 도전한 다른 { $players }명은 아무도 못 맞혔어요.
}
daily-beaten = { $behind }명을 앞섰어요.
daily-late = 날짜가 지난 문제라 연속 기록은 이어지지만 순위에는 성공으로 집계되지 않아요.
daily-streak = 연속 기록: { day-count }
daily-par = 파 { $par }
daily-par-explained = 파 { $par }: 최선의 전략이 이 정답에 쓰는 횟수예요.
daily-freezes = 프리즈 { $freezes }개
daily-freeze-earned = 일주일 달성! 프리즈는 쉬거나 실패한 날에 연속 기록을 지켜 줘요.
daily-freeze-spent = 프리즈 하나로 연속 기록을 지켰어요.
daily-others-button = 다른 사람
daily-no-others = 아직 끝낸 사람이 없어요.
daily-others-for-solvers = 데일리를 푼 사람만 다른 사람의 게임판을 볼 수 있어요.
daily-first-win = 첫 데일리 성공! ‘공유’를 눌러 자랑하거나 `/newgame` 명령어로 점수에 도전해 보세요.
share-button = 공유
daily-shared-solved = **{ guess-count } 만에 성공**
daily-shared-late = 날짜가 지난 뒤 완료
daily-shared-unsolved = { $guesses ->
    [0] 추측 없이 실패
   *[other] { guess-count } 추측 끝에 실패
}
daily-nothing-to-share = 끝난 데일리만 공유할 수 있어요.

## /duel

duel-about = 친구 또는 저와 대결하기
duel-opponent = 대결 상대 (비워 두면 누구나 수락 가능)
duel-style = 같은 정답을 푸는 레이스, 또는 서로의 정답을 번갈아 맞히는 턴제 (기본: 레이스)
duel-level = 저와 바로 턴제로 대결하기
duel-accept-button = 수락
duel-decline-button = 거절
duel-rematch-button = 재대결
duel-challenges = { $challenger } 님이 { $opponent } 님에게 대결을 신청했어요!
duel-challenges-anyone = { $challenger } 님이 대결 상대를 찾아요. 누구든 환영!
duel-terms = { $style ->
   *[race] 정답은 같고 게임판은 비공개예요. 더 적은 횟수로 맞히면 이겨요.
    [turns] 각자 정답을 숨기고 번갈아 추측해요.
}
duel-challenge-time = 신청은 { $when } 만료돼요.
duel-or-the-bot = 아무도 없나요? /duel 명령어에서 level 옵션을 고르면 제가 상대할게요.
duel-accepted = { $accepter } 님이 { $challenger } 님의 대결 신청을 수락했어요.
duel-nudge = { $name } 님, 게임판이 준비됐어요.
duel-time = 대결은 { $when } 끝나요.
duel-withdrawn = { $name } 님이 대결 신청을 취소했어요.
duel-declined = { $name } 님이 대결을 거절했어요.
duel-against = 상대: { $rival }. 더 적은 횟수로 맞히면 이기고, 대결은 { $when } 끝나요.
duel-rival-finished = { $rival } 님은 끝냈어요. 추측이 적은 쪽이 이기고, { $when } 끝나요.
duel-waiting = { $rival } 님이 다 풀기를 기다리고 있어요. 대결은 { $when } 끝나요.
duel-won = { $rival }에게 이겼어요.
duel-lost = { $rival }에게 졌어요.
duel-drawn = { $rival }하고 비겼어요.
duel-void = { $rival }하고 한 대결은 만료되거나 초기화되어 승자가 없어요.
duel-last-was-void = 지난 대결은 만료되거나 초기화되어 승자가 없어요.
duel-last-was-given-up = { $name } 님이 저와 하던 대결은 포기 처리돼요.
duel-result-win = { $name } **승리!**
duel-result-draw = **무승부!**
duel-result-secret = 정답: { $secret }
duel-side-solved = { $name }: { guess-count } 만에 성공
duel-side-out-of-guesses = { $name }: 기회 소진
duel-side-gave-up = { $name }: 포기
duel-side-spared = { $name }: 다 풀기 전에 승부 확정
duel-side-outrun = { $name }: { guess-count }까지 못 맞힘
duel-rating = { $name }: 레이팅 { $rating }
duel-record = { $name } 대 { $rival }: { $tally }
duel-unrated-no-guess = 진 쪽이 한 번도 추측하지 않아서 레이팅에 반영되지 않아요.
duel-unrated-limit = 24시간 안에 두 분의 레이팅 대결 3번을 다 채웠거나 한 분이 데이터를 삭제해서 레이팅에 반영되지 않아요.
duel-side-out-of-time = { $name }: 시간 초과
duel-already = 이미 대결 중이에요. 대결은 한 번에 하나만 할 수 있어요.
duel-with-self = 자신과는 대결할 수 없어요. 혼자 하려면 `/newgame` 명령어를 써 보세요.
duel-with-bot = 그 봇은 대결을 못 하지만 저는 해요. `/duel` 명령어에서 `level` 옵션을 골라 보세요.
duel-level-with-person = `level` 옵션은 저와 대결할 때 써요. 이 옵션과 `opponent` 중 하나는 빼 주세요.
duel-race-with-bot = 저는 턴제로만 대결해요. `style` 옵션을 빼 주세요.
duel-opponent-busy = { $name } 님은 대결 중이에요. 끝나면 다시 신청해 보세요.
duel-challenge-waiting = 지난 신청이 아직 대기 중이에요. 새로 신청하려면 거기서 ‘거절’을 누르세요.
duel-own-challenge = 직접 신청한 대결이에요. 누가 수락하면 멘션해 드릴게요.
duel-not-invited = 다른 사람에게 신청한 대결이에요. `/duel` 명령어로 직접 신청해 보세요.
duel-not-your-challenge = 대결 신청은 당사자만 취소할 수 있어요.
duel-challenge-gone = 만료되었거나 취소된 신청이에요.
duel-challenge-taken = 이미 수락된 신청이에요.
duel-not-yours = 다른 사람들의 대결이에요. `/duel` 명령어로 직접 시작해 보세요.
duel-rival-gone = 상대가 게임을 떠났어요. `/duel` 명령어로 다른 상대를 찾아보세요.

## A duel in turns

bot-name = { $level ->
    [easy] 쉬움 봇
   *[fair] 보통 봇
    [perfect] 완벽 봇
}
turns-task = 각자 정답을 숨겨요: **{ $shape }**. 상대의 정답을 더 적은 횟수로 맞히면 이겨요.
turns-has-chosen = { $name }: 준비 완료
turns-is-choosing = { $name }: 정하는 중
turns-choose-by = 정하는 시간은 { $when } 끝나요.
turns-choose-button = 정답 정하기
turns-random-button = 랜덤
turns-call-off-button = 대결 취소
turns-secret-button = 내 정답
turns-form-title = 내가 숨길 정답
turns-own-secret = 내 정답: { $secret }
turns-answer = { $code } 결과: { $feedback }
turns-to-move = { $name } **차례예요.** 제한 시간은 { $when } 끝나요.
turns-last-chance = 맞혔어요! { $name }에게 **비길 기회가 한 번** 있어요. 제한 시간은 { $when } 끝나요.
turns-last-round = **마지막 라운드,** { $name } **차례예요.** 제한 시간은 { $when } 끝나요.
turns-bots-move = 제 추측은 { $code }, 결과는 { feedback-in-words }.
turns-secret-was = { $name }의 정답: { $secret }
turns-void = 대결이 취소되거나 만료되어 승자가 없어요.
turns-nudge-choose = { $name } 님, 대결이 시작됐어요. 정답을 정해 주세요.
turns-nudge-move = { $name } 님, 추측할 차례예요.
turns-nudge-over = { $name } 님, 대결이 끝났어요.
turns-not-your-turn = 아직 차례가 아니라서 입력되지 않았어요.
turns-elsewhere = 이 대결은 상대도 볼 수 있는 { $channel }에서 진행 중이에요. 거기서 해 주세요.
turns-choose-first = 숨길 정답부터 정해 주세요.
turns-rival-is-choosing = 상대가 아직 정답을 정하지 않았어요.
turns-already-chosen = 정답은 이미 정했어요.

## /team

team-about = 다 같이 한 문제 풀기
team-already = 이 채널에는 이미 진행 중인 게임이 있어요.
team-found-by = { $name } 님이 맞혔어요!
team-task = 여기 있는 누구나 추측할 수 있어요. 정답을 맞혀 보세요: **{ $shape }**.

## /hide

hide-about = 다른 사람이 맞힐 코드 숨기기
hide-challenge-button = 도전장
hide-results-button = 결과
hide-hid = { $name } 님이 코드를 숨겼어요: **{ $shape }**.
hide-challenged = { $name } 님의 기록은 **{ guess-count }**. 새 정답으로 넘어 볼래요? 정답: { $shape }.
hide-terms = 다른 사람은 한 번씩 비공개로 도전할 수 있어요. { $when } 마감돼요.
hide-task = 숨긴 코드를 찾으세요: **{ $shape }**.
hide-closes = { $when } 마감돼요.
hide-to-beat = 넘어야 할 기록: { guess-count }.
hide-void = 코드가 일찍 마감됐거나 운영자가 초기화했어요. 기록에 남지 않아요.
hide-beaten = 기록({ guess-count })을 넘었어요!
hide-equalled = 기록과 동점이에요.
hide-unbeaten = 넘어야 할 기록: { guess-count }.
hide-secret-kept = 실패했어요. 정답은 마감 후 ‘결과’에서 볼 수 있어요.
hide-still-open = 정답은 마감 때({ $when }) 공개돼요.
hide-closed = 마감됐어요. 정답: { $secret }
hide-tally = { player-count } · { $found }명 성공
hide-too-many = 여기에 열어 둔 코드가 최대치인 { $most }개예요. 각각 하루 뒤에 마감돼요.
hide-already-challenged = 그 게임의 도전장은 이미 올렸어요.
hide-own = 내가 낸 코드에는 도전할 수 없어요.
hide-is-closed = 그 코드는 마감됐어요.
hide-was-tried = 그 코드에는 이미 도전했어요.
hide-another-first = 다른 숨긴 코드를 아직 풀고 있어요. 끝내거나 포기한 뒤 다시 눌러 주세요.

## /contest

contest-about = 대회 보기 또는 참가하기
contest-start = 이 기간 동안 진행할 대회 열기 (운영진)
contest-games = 한 사람이 할 판 수 (기본: 5)
contest-title = 대회 · { mode-name }, { game-count }
contest-result-title = 대회 결과 · { mode-name }, { game-count }
contest-terms = 정답은 사람마다 다르고, 총 추측 횟수가 가장 적으면 우승이에요. 대회는 { $when } 끝나요.
contest-ends = 대회는 { $when } 끝나요.
contest-key = { player-count } 참가. 한 판은 최대 { $most }회로 계산하고, 진 판과 안 한 판도 { $most }회예요.
contest-played = { $games }판 중 { $played }판 완료
contest-nobody-played = 게임을 끝낸 사람이 없어요.
contest-join-button = 참가
contest-next-button = 다음 게임
contest-standings-button = 순위
contest-end-button = 종료
contest-end-question = 지금 대회를 종료할까요?
contest-end-consequence = 끝내지 못했거나 하지 않은 판은 각각 { $most }회로 계산되고, 결과가 그대로 확정돼요.
contest-none = 아직 여기서 열린 대회가 없어요. 운영진이 `/contest` 명령어의 `start` 옵션으로 열 수 있어요.
contest-needs-start = `start` 옵션으로 대회 기간도 정해 주세요.
contest-going = 이미 진행 중인 대회가 있어요. `/contest` 명령어에서 먼저 종료하세요.
contest-over = 끝난 대회예요. 최근 대회는 `/contest` 명령어로 확인하세요.
contest-entry-used = 이번 대회의 참가 기회는 이미 썼어요.
contest-played-out = 모든 판을 마쳤어요. `/contest` 명령어로 순위를 확인하세요.

## The morning's post

morning-title = 오늘의 데일리가 열렸어요
morning-yesterday = **어제, { $date }** · { player-count }
morning-champions = { $champions ->
    [1] **지난주 챔피언**
   *[other] **지난주 챔피언 { $champions }명**
}
morning-streak = 이 서버의 연속 기록: **{ day-count }**
morning-more = …외 { $more }명
morning-unsolved = 아무도 못 맞혔어요.

## /hint

hint-about = 힌트 보기 (추측 1회로 계산)
hint-button = 힌트
hint-title = 힌트
hint-question = 힌트를 볼까요?
hint-price = 추측 1회로 계산돼요.
hint-price-last-point = 추측 1회로 계산돼서, 그 뒤에는 맞혀도 점수를 못 받아요.
hint-price-in-points = 추측 1회로 계산돼서, 다음 추측에서 맞히면 { $before }점 대신 { point-count }을 받아요.
hint-codes-left = { $codes ->
    [1] 남은 후보는 { $codes }개뿐이에요.
   *[other] 후보가 { $codes }개 남았어요.
}
hint-codes-listed = 후보가 { $codes }개 남았어요: { $list }.
hint-best = **최선의 추측: { $code }**
hint-cannot-win = 최선의 추측은 정답일 수는 없지만 가장 많은 정보를 줘요. 결과에 따라 후보가 { $groups }개 묶음으로 나뉘고, 가장 큰 묶음도 { $most }개예요.
hint-wrong-notes = 메모에는 ‘{ $facts }’으로 되어 있지만 단서와 맞지 않아요.
hint-estimate = 남은 후보가 너무 많아서 확실하지 않은 추정이에요.
hint-was-free = 첫 추측 전에는 힌트가 무료예요.
hint-was-paid = 이미 계산된 힌트라 추가 비용은 없어요.
hint-cost-a-step = 이 힌트는 추측 1회로 계산됐어요.
hint-none = { $kind ->
   *[solo] 연습 게임에는 힌트가 없어요. 점수가 걸린 솔로 게임에서만 쓸 수 있어요.
    [daily] 데일리에는 힌트가 없어요. 점수가 걸린 솔로 게임에서만 쓸 수 있어요.
    [duel] 대결에는 힌트가 없어요. 점수가 걸린 솔로 게임에서만 쓸 수 있어요.
    [team] 팀 게임에는 힌트가 없어요. 점수가 걸린 솔로 게임에서만 쓸 수 있어요.
    [contest] 대회에는 힌트가 없어요. 점수가 걸린 솔로 게임에서만 쓸 수 있어요.
    [hidden] 숨긴 코드에는 힌트가 없어요. 점수가 걸린 솔로 게임에서만 쓸 수 있어요.
    [archive] 지난 문제에는 힌트가 없어요. 점수가 걸린 솔로 게임에서만 쓸 수 있어요.
}
hint-moved-on = 그사이 게임이 진행돼서 그 힌트는 추측 횟수에 넣지 않았어요. 새 힌트를 요청해 보세요.

## /review

review-about = 지난 게임 복기하기
review-button = 복기
review-retry-button = 재도전
review-title = 복기 · { $game }
review-too-short = **평가하기엔 너무 짧아요.**
review-all-helped = **힌트를 본 추측뿐이라 실력은 평가할 수 없어요.**
review-luck = 운 { $luck } (100점 만점)
review-skill-and-luck = 실력 { $skill } · 운 { $luck } (100점 만점)
review-summary = { $play ->
    [perfect] { $fortune ->
        [good] **완벽한 플레이에 운까지 따랐어요.**
       *[ordinary] **완벽한 플레이였고, 운은 보통이었어요.**
        [bad] **운은 나빴지만 완벽한 플레이였어요.**
    }
    [strong] { $fortune ->
        [good] **훌륭한 플레이에 운까지 따랐어요.**
       *[ordinary] **훌륭한 플레이였고, 운은 보통이었어요.**
        [bad] **운은 나빴지만 훌륭한 플레이였어요.**
    }
   *[fair] { $fortune ->
        [good] **무난한 플레이에 운이 따랐어요.**
       *[ordinary] **무난한 플레이였고, 운은 보통이었어요.**
        [bad] **운은 나빴지만 무난한 플레이였어요.**
    }
    [loose] { $fortune ->
        [good] **더 잘할 수 있어요. 운은 좋았어요.**
       *[ordinary] **더 잘할 수 있어요. 운은 보통이었어요.**
        [bad] **더 잘할 수 있어요. 운도 안 따랐어요.**
    }
}
review-best = 최선
review-good = 좋음
review-inaccuracy = 보통
review-mistake = 아쉬움
review-blunder = 큰 손해
review-left = 남은 후보 { $codes }개
review-still-left = 남은 후보 그대로 { $codes }개
review-solved = 정답!
review-after-hint = 힌트 사용
review-saves = `{ $better }` 조합이면 { $share }회를 아낄 수 있었어요.
review-saves-whole = `{ $better }` 조합이면 1회를 통째로 아낄 수 있었어요.
review-ignored-clue = { $clue }번 단서와 맞지 않아요.
review-lost-it = { $clue }번 단서에 어긋나서 패배했어요.
review-lesson-first-guess = 이 모드에서 첫 추측은 뭘 골라도 똑같아요. 실력은 두 번째부터예요.
review-lesson-helped = 힌트를 본 뒤의 추측은 실력에 들어가지 않아요. 다음 판에는 힌트를 줄여 보세요.
review-lesson-faultless = 모든 추측이 더할 나위 없었어요.
review-lesson-near-faultless = 모든 추측이 최선이거나 최선에 아주 가까웠어요.
review-lesson-taught-nothing = { $number }번째 추측으로는 알아낸 게 없어요. 앞의 단서로 이미 알 수 있는 결과였어요.
review-lesson-lucky-win = { $number }번째 추측은 운 좋게 맞았어요. 평균적으로는 다른 추측이 더 빨리 끝나요.
review-lesson-ignored-clue = { $number }번째 추측은 정답일 수 없었어요. { $clue }번 단서를 보세요: `{ $code }`, { $answer }. 추측할 때마다 모든 단서와 맞춰 보세요.
review-lesson-split = { $number }번째 추측의 손해가 가장 컸어요. 결과에 따라 남은 후보가 잘게 나뉘는 추측을 골라 보세요.
review-key = ‘남은 후보’는 아직 정답일 수 있는 조합의 수예요. 아낄 수 있는 횟수는 평균값이에요.
review-key-estimate = ≈ 표시는 추정치예요.
review-key-cut-short = 처음 { $guesses }회의 추측만 평가해요.
review-nothing = 아직 끝낸 게임이 없어서 복기할 수 없어요. `/newgame` 명령어로 시작해 보세요.
review-private = 비공개 게임이라 플레이한 사람만 복기할 수 있어요.
review-stays-private = 내 게임만, 그리고 다른 사람이 그 정답에 더는 도전할 수 없을 때만 공유할 수 있어요.
review-must-wait = 아직 그 정답에 도전할 수 있는 사람이 있어서 복기는 나중에 볼 수 있어요.
review-practice = 연습 게임이라 코치가 복기하지 않아요.
review-unfinished = 한 번 이상 추측하고 끝난 게임만 복기할 수 있어요.

## The steps of an explanation

list-clauses = { $most }, { $last }
clause-gap = { ", " }
list-nor = { $most }, { $last }
place-name = { $place ->
   *[1] 첫째
    [2] 둘째
    [3] 셋째
    [4] 넷째
    [5] 다섯째
    [6] 여섯째
}
count-in-words = { $count }개
fact-in = { $symbols } 있음
fact-out = { $symbols } 없음
fact-count = { $many ->
    [1] { $symbols }
   *[other] { $symbols } 각각
} { $bound ->
   *[exactly] 정확히
    [at-least] 최소
    [at-most] 최대
} { count-in-words } 있음
fact-at = { $places } 자리에 { $symbol } 있음
fact-not-at = { $places } 자리에는 { $symbols } 없음
fact-no-leading-zero = 규칙상 첫째 자리에는 0 없음
fact-gives = { $symbol } 때문에 { $amount } 나옴
fact-because = { $fact }(이유: { $grounds })
step-key = { $what ->
   *[digits] ‘맞은 숫자’는 스트라이크와 볼을 더한 수예요.
    [colours] ‘맞은 색’은 스트라이크와 볼을 더한 수이고, 정답의 한 칸은 한 번만 세요.
    [marks] ‘표시’는 플러스와 마이너스를 더한 수이고, 정답에 있는 숫자라면 겹쳐도 자리마다 붙어요. 표시의 순서는 숫자의 자리와 상관없어요.
}
step-things = { $what ->
   *[digits] 맞은 숫자
    [colours] 맞은 색
    [marks] 표시
    [bulls] 스트라이크
    [cows] 볼
    [pluses] 플러스
    [minuses] 마이너스
}
step-amount = { step-things } { count-in-words }
step-score = { $guess }의 결과는 { step-amount }
step-score-of-two = { $guesses }의 결과는 합쳐서 { $amount }
step-size = { $alphabet ->
   *[digits] 숫자
    [colours] 색
} { count-in-words }
step-and = 이고 ‘{ $given }’
step-but = 인데 ‘{ $given }’
step-clue = { $score }{ $and_given }이므로 ‘{ $facts }’이에요.
step-has = { $score }{ $and_given }인 상태예요.
step-then = ‘{ $given }’이므로 ‘{ $facts }’이에요.
step-so = 그래서 ‘{ $facts }’이에요.
step-without = { $symbol } 빼고는 많아야 { $amount }이므로 ‘{ $facts }’이에요.
step-repeats = { $guess }에는 { $symbol } { count-in-words }가 있어요.
step-otherwise = 그렇지 않으면 { $scoring ->
   *[bulls] 볼이
    [pluses] 마이너스가
} 하나 더 생겨요.
step-one-more = 정답에 하나 더 있으면 { $guess }에 남은 같은 색이 볼이 돼요.
step-clue-fails = 그런데 { $score }인데, ‘{ $given }’이면 { step-things } 수가 그보다 { $excess ->
   *[more] 많아져요
    [fewer] 적어져요
}.
step-rest-is = { $score }이므로, { $many ->
    [1] 그 추측
   *[other] 두 추측
}에 없는 { $alphabet ->
   *[digits] 숫자는 정답에 정확히
    [colours] 색은 정답에 최대
} { count-in-words } 있어요.
step-rest-full = 그중 ‘{ $given }’이라 자리가 더 없으므로 ‘{ $facts }’이에요.
step-rest-left = 그중 ‘{ $given }’이라 { $left }만 남으므로 ‘{ $facts }’이에요.
step-rest-fails = 그런데 그중 ‘{ $given }’이면 { $excess ->
   *[more] 너무 많아요
    [fewer] 모자라요
}.
step-compared = { $from } 대신 { $to } 추측에서는 { $change } 바뀌었는데 { $effect }예요.
step-change-of-symbols = ({ $old } → { $new })만
step-change-of-places = { $places } 자리만
step-gain = { $amount } 증가
step-no-gain = { step-things } 수는 그대로
step-place = ‘{ $given }’이므로 { $place } 자리에 올 { $alphabet ->
   *[digits] 숫자는
    [colours] 색은
} 하나뿐이라 ‘{ $facts }’이에요.
step-place-fails = 그런데 ‘{ $given }’이면 { $place } 자리에 올 게 없어요.
step-symbol = ‘{ $given }’이므로 { $symbol }의 자리는 한 가지뿐이라 ‘{ $facts }’이에요.
step-no-room = ‘{ $given }’이므로 { $symbol }의 자리가 { $count ->
    [0] 없어서
   *[other] { count-in-words }뿐이라
} ‘{ $facts }’이에요.
step-symbol-fails = 그런데 ‘{ $given }’이면 { $symbol }의 자리가 모자라요.
step-length = 정답은 { $size }{ $and_given }이므로 ‘{ $facts }’이에요.
step-length-fails = 그런데 정답은 { $size }인데, ‘{ $given }’이면 그보다 { $excess ->
   *[more] 많아져요
    [fewer] 적어져요
}.
step-conflict = 그런데 ‘{ $given }’은 동시에 성립할 수 없어요.
step-suppose = ‘{ $fact }’이라고 가정해 볼게요.
step-refuted = 모순이니까 ‘{ $facts }’이에요.

## Why?

why-button = 왜?
why-title-solution = 풀이 · { $game }
why-title-guess = { $number }번째 추측 전에 알 수 있었던 것
why-solved = 따라서 정답은 { $code }
why-stuck = 간단한 추리는 여기까지예요. 모든 조합을 따져 보면 하나만 남아요: { $code }
why-several = 추리는 여기까지이고, 후보는 { $codes }개예요: { $list }
why-codes-left = 후보는 { $codes }개였어요. 추측을 하면 후보가 결과별 묶음으로 나뉘어요.
why-split = `{ $code }`의 묶음 크기: { $sizes }
why-played = 내 추측 { $split }
why-best = 최선의 추측 { $split }
why-smaller-groups = 남는 묶음이 작을수록 앞으로 필요한 추측이 줄어요.
why-could-win = 게다가 `{ $code }` 추측은 바로 맞힐 수도 있었지만, 내 추측은 그럴 수 없었어요.
why-easier-groups = 전체적으로 `{ $code }`의 묶음이 더 빨리 풀려요.

## /puzzle

puzzle-about = 단서에 맞는 단 하나의 정답 찾기
puzzle-level = 생략하면 레이팅에 맞춰 내고, 레이팅에 반영돼요
puzzle-task = 이 단서에 맞는 정답은 하나뿐이에요: **{ $shape }**.
puzzle-retry-task = 그 게임의 단서를 모양만 바꿨어요. 맞는 정답은 하나뿐이에요: **{ $shape }**.
puzzle-rated = 레이팅 반영: 힌트 없이 한 번에 맞히면 승리예요.
puzzle-slipped = 레이팅에는 패배로 기록됐지만 계속 풀 수 있어요.
puzzle-unrated = 이 퍼즐은 레이팅에 반영되지 않아요.
puzzle-rating = 퍼즐 레이팅: { $rating }
puzzle-hint-price = 그러면 이 퍼즐은 레이팅에 패배로 기록돼요.
puzzle-already = 풀고 있는 퍼즐이 있어요. 풀거나 포기하면 다음 퍼즐을 받을 수 있어요.
puzzle-still-open = 다른 게임은 끝났고 이 퍼즐이 아직 열려 있어요. 이 퍼즐의 답이었다면 다시 보내 주세요.
puzzle-next-button = 다음 퍼즐
puzzle-next-step-button = 다음 단계
sheet-puzzle = 퍼즐 { $number }
sheet-letters = 추측 옆의 { bull-letter }는 스트라이크, { cow-letter }는 볼의 수예요.
sheet-answers = 정답

## /stats

stats-about = 플레이어 전적 보기
stats-player = 플레이어 (기본: 나)
stats-mode = 모드 (기본: 가장 많이 한 모드)
stats-title = 통계
stats-none = { $name } 님은 아직 통계가 없어요. `/newgame` 한 판을 끝내면 생겨요.
stats-none-in-mode = **{ title-solo }** · 아직 이 모드의 솔로 게임 기록이 없어요.
stats-games = **{ title-solo }** · { game-count } · { $wins }승
best-play = { $proof ->
   *[proved] 완벽한 플레이
    [unproved] 알려진 최선의 플레이
}
stats-average = 평균 **{ $average }** · { best-play } { $best_play }
stats-best = 최고 기록: { guess-count }
stats-best-or-more = 최고 기록: { guess-count } 이상
stats-hard = 하드 모드: { game-count } · { $wins }승 · 평균 **{ $average }**
stats-points = 총 **{ point-count }** · { $rank }위
stats-dailies = **데일리**: { $solved }판 성공 · 연속 { $streak }일 · 최장 { $best }일
stats-daily-average = 데일리 평균: **{ $average }회**
stats-daily-skill = 데일리 실력: **{ $skill }**
stats-daily-spread = 데일리 추측 횟수 분포: { $spread }
stats-daily-bar = **{ $guesses }** ×{ $games }
stats-team = 팀 게임: { $wins }승, 그중 직접 맞힌 건 { $finds }판
stats-duels = 대결: { $tally }
stats-rating = 대결 레이팅: { $rating }
stats-puzzles = 퍼즐 레이팅: **{ $rating }** · { $puzzles }개 중 { $solved }승
stats-against = { $rival } 상대 전적: { $tally }
stats-latest = 최근 { $games }판: { $form }
stats-before = 그 전 { $games }판: { $form }
stats-form-average = 평균 **{ $average }**
chart-alt = 추측 횟수별 게임 수를 나타낸 막대그래프. { $bars }.
chart-alt-bar = { $label }: { game-count } ({ best-play } { $percent }%)
chart-player = 플레이어
chart-best = { $proof ->
   *[proved] 완벽한 플레이
    [unproved] 알려진 최선의 플레이
}
chart-axis = 추측 횟수
chart-trend = 🟡 최근 { $games }판의 추측 횟수(오래된 순)와 전후반 평균
chart-alt-trend = 최근 게임의 추측 횟수(오래된 순): { $costs }.

## /botguess

botguess-about = 정답을 숨기면 제가 맞혀 볼게요
botguess-secret = 정답을 입력하면 게임 전체를 한 번에 비공개로 보여 드려요
botguess-title = 봇이 맞히기 · { mode-name }
botguess-opening = 정답을 하나 생각하세요: { $shape }.
botguess-guess = **제 추측: { $code }**
botguess-question = { $scoring ->
    [pluses] 플러스와 마이너스는 몇 개인가요?
   *[bulls] 몇 스트라이크(S), 몇 볼(B)인가요?
}
botguess-choose = 결과 고르기
botguess-last-question = 지금까지의 대답에 맞는 건 이것뿐이에요. 맞나요?
botguess-answer-button = { $scoring ->
    [pluses] { $exact }+ { $near }-
   *[bulls] { feedback-letters }
}
botguess-wrong-button = 정답 아님
botguess-found = { guess-count } 만에 맞혔어요!
botguess-form-title = 정답이 뭐였나요?
botguess-real-code = 생각한 정답: { $code }
botguess-mistake = { $number }번째 대답이 틀렸어요. `{ $code }`의 실제 결과는 **{ $right }**, 받은 대답은 { $given }.
botguess-no-mistake = 그 정답이라면 지금까지의 대답은 모두 맞아요. 계속하면 제가 찾아낼게요.
botguess-nothing-fits = 그 대답들에 맞는 조합이 없어요. `/botguess` 명령어로 다시 시작하세요.
botguess-not-yours = 다른 사람이 낸 문제예요. `/botguess` 명령어로 직접 내 보세요.
botguess-finish-first = { $kind ->
   *[solo] 솔로 게임부터 끝내 주세요. 제 추측이 공짜 힌트가 되니까요.
    [daily] 데일리부터 끝내 주세요. 제 추측이 공짜 힌트가 되니까요.
    [duel] 대결부터 끝내 주세요. 제 추측이 공짜 힌트가 되니까요.
    [contest] 대회 게임부터 끝내 주세요. 제 추측이 공짜 힌트가 되니까요.
    [puzzle] 퍼즐부터 끝내 주세요. 제 추측이 공짜 힌트가 되니까요.
    [hidden] 숨긴 코드부터 끝내 주세요. 제 추측이 공짜 힌트가 되니까요.
    [archive] 지난 문제부터 끝내 주세요. 제 추측이 공짜 힌트가 되니까요.
}
botguess-finish-elsewhere-first = { $kind ->
   *[daily] 다른 곳에서 열어 둔 데일리부터 끝내 주세요. 제 추측이 공짜 힌트가 되니까요.
    [duel] 다른 곳에서 진행 중인 대결부터 끝내 주세요. 제 추측이 공짜 힌트가 되니까요.
    [contest] 다른 곳에서 진행 중인 대회 게임부터 끝내 주세요. 제 추측이 공짜 힌트가 되니까요.
    [hidden] 다른 곳에서 열어 둔 숨긴 코드부터 끝내 주세요. 제 추측이 공짜 힌트가 되니까요.
}

## /help

help-about = 규칙과 명령어
help-topic = { $topic ->
   *[Rules] 규칙
    [Modes] 모드
    [Solo] 솔로
    [Together] 같이 하기
    [Coach] 코치
    [Server] 서버
}
help-title = 숫자야구 · { help-topic }
help-example = 예를 들어 정답이 { $secret }일 때
help-next = 처음이라면 `/newgame` 명령어에 `guide:true` 옵션을 붙이세요. 정답일 수 없는 추측을 알려 드려요. `/daily` 등 나머지는 메뉴에 있어요.
help-points = 1회부터 { $guesses }회까지, 몇 회 만에 맞혔는지에 따라 차례로 { $table }점을 받아요.
help-mode = **{ mode-name }**: { $shape }.
help-mode-pays = 점수는 { $percent }%예요.
help-colours = 색은 숫자나 이름, 이모지로 입력하세요.
help-choose-mode = `/newgame` 명령어의 `mode` 옵션에서 고르세요. 이곳의 기본 모드는 `/settings` 명령어로 정해요.
help-solo = 점수는 연습이 아닌 솔로 게임에서만 받아요. { $limit }회 안에 못 맞히면 패배이고, 패배는 평균에 { $cost }회로 계산돼요.
help-aids = ‘키패드’를 켜면 터치만으로 플레이하고 ‘메모’로 숫자를 제외해 둘 수 있어요. `guide:true` 옵션을 쓰면 정답일 수 없는 추측을 할 때 알려 드려요.
help-hard = `hard:true` 옵션에서는 그런 추측을 하면 패배해요.
help-daily = 데일리는 모두 정답이 같아요. { $days }일 연속으로 풀 때마다 프리즈를 하나(최대 { $most }개) 받아 연속 기록을 지켜요. `day` 옵션으로 지난 문제를 연습할 수 있어요.
help-together = 대결은 같은 정답을 푸는 레이스이고, `style` 옵션에서 ‘턴제’를 고르면 각자 정답을 숨겨요. 사람끼리의 대결은 레이팅에 반영돼요. `level` 옵션을 고르면 제가 상대해요. 게임은 종류별로 하나씩 동시에 할 수 있고, `/guess` 입력은 마지막으로 연 게임에 들어가요.
help-coach = 실력은 추측이 최선에 얼마나 가까웠는지, 운은 결과가 얼마나 유리하게 나왔는지를 나타내요. 운은 50이 보통이에요.

## /privacy

privacy-about = 내 데이터 내보내기 또는 삭제하기
privacy-title = 내 데이터
privacy-stored = 플레이한 서버나 채팅마다 Discord ID, 별명과 사용자명, 게임과 메모와 점수, 키패드 설정, 제가 드린 챔피언 역할, 그리고 직접 했거나 받은 운영 조치(차단 등)를 저장해요.
privacy-seen = 데일리를 푼 사람은 그날 내 게임판을 볼 수 있어요. 숨긴 코드와 가이드 설정도 저장해요.
privacy-kept = 저는 메시지를 읽을 수 없어요. 서버의 데이터는 제가 서버에서 제거되고 30일 뒤에 지워져요. 그사이 누가 거기서 다시 플레이하면 유지돼요. 채팅이나 제가 없는 서버에서는 1년 동안 플레이가 없으면 지워져요.
privacy-export-button = 내보내기
privacy-delete-button = 삭제
privacy-exported = 요청한 데이터예요. 게임의 스포일러가 될 수 있는 조합은 뺐어요.
privacy-exported-part = 데이터의 { $part }번째 부분이고, 이어서 더 보내 드려요. 게임의 스포일러가 될 수 있는 조합은 뺐어요.
privacy-exported-last-part = 데이터의 { $part }번째 부분이고, 이게 마지막이에요.
privacy-export-failed = 제 쪽에서 문제가 생겨 나머지 데이터가 빠졌어요. 잠시 후에 ‘내보내기’를 다시 눌러 주세요.
privacy-delete-title = 데이터를 모두 삭제할까요?
privacy-delete-consequence = 모든 서버와 채팅에서 게임, 점수, 연속 기록이 사라지고, 진행 중인 대결은 기권패가 돼요. 되돌릴 수 없어요.
privacy-deleted = 데이터를 삭제했어요. 삭제로 기회가 또 생기지 않도록 오늘의 데일리, 숨긴 코드, 최근 레이팅 대결, 대회에 참여했다는 표시는 잠시 남고, 차단도 유지돼요. 챔피언 역할은 회수할 때까지 기억해요.
privacy-delete-failed = 제 쪽에서 문제가 생겨 일부 데이터가 아직 삭제되지 않았을 수 있어요. 잠시 후에 ‘삭제’를 다시 눌러 주세요.

## /inspect

inspect-about = 플레이어의 게임 살펴보기
inspect-player = 살펴볼 플레이어
inspect-title = 최근 게임
inspect-older-title = 이전 게임
inspect-older-button = 이전 게임
inspect-no-games = 끝난 게임이 없어요.
inspect-blocked = **차단됨.** 여기서 플레이할 수 없고 어느 순위에도 나오지 않아요.
inspect-unsolved = { $guesses ->
    [0] 추측 없이 실패
   *[other] { guess-count } 추측 끝에 실패
}
inspect-hints = 힌트 { $hints }개
inspect-luck = 운 { $luck }
inspect-struck = (무효 처리됨)
inspect-key = 판마다 실력이 100이면 풀이 프로그램을, 데일리마다 운이 100에 가까우면 정답 유출을 의심해 볼 만해요.
inspect-strike-button = { $number }번 무효
inspect-restore-button = { $number }번 복구
inspect-block-button = 차단
inspect-unblock-button = 차단 해제
inspect-self = 자기 게임을 무효 처리하거나 자신을 차단할 수는 없어요.
inspect-manager = 관리자의 게임을 무효 처리하거나 관리자를 차단하는 건 관리자만 할 수 있어요.

## /resetgame

resetgame-about = 진행 중인 게임 초기화하기
resetgame-player = 비워 두면 서버의 모든 게임 (관리자)
resetgame-name-a-player = `player` 옵션을 지정해 주세요. 모든 게임을 초기화하려면 ‘서버 관리하기’ 권한이 필요해요.
resetgame-question = 모든 게임을 초기화할까요?
resetgame-consequence = 이 서버에서 진행 중인 게임과 대결 신청이 모두 끝나요. 본인 게임은 포기로 처리되고, 다른 사람은 잃는 게 없어요.
resetgame-nothing = { $name } 님은 진행 중인 게임이 없어요.
resetgame-title = 게임 초기화됨
resetgame-own = { $moderator } 님이 자기 게임 { game-count }을 초기화했어요. 포기로 처리돼요.
resetgame-others = { $moderator } 님이 { $name } 님의 게임 { game-count }을 초기화했어요. 패배로 치지 않아요.
resetgame-forfeit = { $moderator } 님이 { $name } 님의 게임 { game-count }을 초기화하면서 자기 대결은 기권했어요.
resetgame-all = { $moderator } 님이 진행 중인 게임을 모두 초기화했어요. 총 { $games }판이에요.
resetgame-codes-closed = 마감한 숨긴 코드: { $codes }개. 끝내지 못한 도전은 기록에 남지 않아요.

## /resetscores

resetscores-about = 점수 초기화하기
resetscores-player = 비워 두면 모든 플레이어
resetscores-undo = 초기화하는 대신 최근 초기화를 되돌리기
resetscores-none = { $name } 님은 여기에 점수가 없어요.
resetscores-none-any-more = 그 플레이어는 이제 여기에 점수가 없어요.
resetscores-question = 점수를 초기화할까요?
resetscores-consequence = { $name } 님의 점수, 통계, 연속 기록이 새로 시작돼요. 나중에 되돌릴 수 있어요.
resetscores-consequence-all = **모든 플레이어**의 점수, 통계, 연속 기록이 새로 시작돼요. 나중에 되돌릴 수 있어요.
resetscores-title = 점수 초기화됨
resetscores-done = { $moderator } 님이 { $name } 님의 점수를 초기화했어요.
resetscores-done-all = { $moderator } 님이 모든 플레이어의 점수를 초기화했어요.
resetscores-how-to-undo = /resetscores undo:true 명령어로 되돌릴 수 있어요
resetscores-undone-title = 점수 복구됨
resetscores-undone = { $moderator } 님이 { $name } 님의 최근 초기화를 되돌렸어요. 그 뒤에 쌓은 기록은 유지돼요.
resetscores-undone-all = { $moderator } 님이 최근 전체 초기화를 되돌렸어요. 그 뒤에 쌓은 기록은 유지돼요.
resetscores-nothing-to-undo = 되돌릴 초기화가 없어요.
resetscores-was-everyones = 그 플레이어의 최근 초기화는 전체 초기화였어요. 되돌리려면 `player` 옵션을 빼 주세요.

## /settings

settings-about = 설정 보기 또는 바꾸기
settings-mode = 이곳의 기본 모드. 모든 게임과 내일부터의 데일리에 적용
settings-timezone = 날짜가 바뀌는 기준 시간대: 서울 같은 도시 또는 UTC+9 같은 시차
settings-language = 공개 답장과 게시물의 언어
settings-channel = 게임 전용 채널. 다른 곳에서는 비공개로 답해요
settings-announce = 매일 아침의 결과와 대회 결과를 그 채널에 게시하기
settings-champion-role = 매주 챔피언에게 줄 역할
settings-private = 채널이 조용하도록 모든 솔로 게임을 비공개로 하기
settings-moderator-role = 게임을 초기화할 수 있는 역할
settings-clear = 채널이나 역할 설정 해제
settings-title = 설정
settings-not-in-chats = 채팅에서는 `mode`, `timezone`, `language` 옵션만 설정할 수 있어서 아무것도 바뀌지 않았어요.
settings-mode-is = 모드: **{ mode-name }**
settings-mode-is-new = 모드: **{ mode-name }** (데일리는 내일부터)
settings-zone-is = 시간대: `{ $zone }` (현재 { $time })
settings-language-is = 언어: **{ $language }**
settings-role-is = 운영진 역할: { $role }
settings-private-is = 솔로 게임 비공개: { $state }
settings-channel-is = 채널: { $channel }
settings-announce-is = 08:00 게시: { $state }
settings-champion-role-is = 챔피언 역할: { $role }
settings-on = **켜짐**
settings-off = **꺼짐**
settings-none = **없음**
settings-week = 이번 주: { player-count }, { game-count }
settings-deleted = { $setting ->
   *[channel] 채널이 삭제되어 어디서나 게임할 수 있고 게시는 하지 않아요. `channel` 옵션에서 다른 채널을 고르거나 `clear` 옵션으로 해제해 주세요.
    [champion_role] 챔피언 역할이 삭제됐어요. `champion_role` 옵션에서 다른 역할을 고르거나 `clear` 옵션으로 해제해 주세요.
    [moderator_role] 운영진 역할이 삭제됐어요. `moderator_role` 옵션에서 다른 역할을 고르거나 `clear` 옵션으로 해제해 주세요.
}
settings-lacks = 그 채널에서 저에게 없는 권한: { $permissions }
permission-name = { $permission ->
   *[view-channel] ‘채널 보기’
    [send-messages] ‘메시지 보내기’
    [embed-links] ‘링크 첨부’
}
settings-needs-to-post = 게시하려면 그 채널에서 ‘채널 보기’, ‘메시지 보내기’, ‘링크 첨부’ 권한이 필요해요.
settings-needs-for-role = 역할을 옮기려면 ‘역할 관리하기’ 권한이 필요하고, 제 역할이 그 역할보다 위에 있어야 해요.
settings-needs-membership = 저는 아직 이 서버의 멤버가 아니라서 먼저 추가해 주셔야 해요.
settings-grant = 아직 안 했다면: { $link }
settings-grant-link = 권한 부여하기
settings-next-attempt = 다음 게시 때 다시 시도할게요. 역할은 08:00에 다시 시도해요.
settings-failure = { $failure ->
    [cannot-post] 게시 실패: 그 채널에 게시할 권한이 없어요. 채널 권한에서 허용해 주세요.
    [channel-gone] 게시 실패: 채널이 사라졌어요. `channel` 옵션에서 다른 채널을 골라 주세요.
    [post-unconfirmed] 게시 미확인: Discord가 게시 여부를 알려 주지 않았고, 두 번 올라갈까 봐 다시 올리지 않았어요.
   *[post-refused] 게시 실패: Discord가 거부했어요. 채널 설정과 AutoMod를 확인해 주세요.
    [cannot-move-role] 역할을 옮기지 못했어요. ‘역할 관리하기’ 권한을 주고 제 역할을 그 역할 위로 올려 주세요.
    [role-gone] 챔피언 역할이 사라졌어요. `champion_role` 옵션에서 다른 역할을 골라 주세요.
    [champion-left] 서버를 떠난 챔피언이 있어서 그분에게는 역할을 주지 못했어요.
    [needs-two-factor] 역할을 옮기지 못했어요. 이 서버는 2단계 인증이 필요해서 봇 소유자가 켜야 해요.
    [role-is-powerful] 챔피언 역할에 다른 사람에게 없는 권한이 생겨서 주지 않았어요. 그 권한을 빼거나 `champion_role` 옵션에서 다른 역할을 골라 주세요.
}
settings-announce-needs-channel = 제가 게시할 채널도 `channel` 옵션으로 지정해 주세요. 아무것도 바뀌지 않았어요.
settings-needs-manage-roles = `champion_role` 설정에는 ‘역할 관리하기’ 권한이 필요해요. 아무것도 바뀌지 않았어요.
settings-role-is-automatic = Discord나 앱이 관리하는 역할이라 누구에게도 줄 수 없어요. 아무것도 바뀌지 않았어요.
settings-role-is-powerful = 다른 사람에게 없는 권한이 있는 역할은 상으로 줄 수 없어요. 권한이 없는 역할이면 돼요. 아무것도 바뀌지 않았어요.
settings-roles-are-the-same = 챔피언 역할과 운영진 역할은 서로 달라야 해요. 아무것도 바뀌지 않았어요.
settings-everyone-as-moderator = 그러면 모두가 운영진이 돼요. 다른 역할을 골라 주세요. 아무것도 바뀌지 않았어요.
settings-allow-role = ‘서버 설정 > 연동’에서도 허용해야 그 역할에 `/resetgame`, `/inspect` 명령어가 보여요.
settings-bad-zone = “{ $typed }” 시간대는 없어서 아무것도 바뀌지 않았어요. `서울` 같은 가까운 대도시나 `UTC+9` 같은 시차를 입력해 주세요.
settings-near-zone = “{ $typed }” 시간대는 없어서 아무것도 바뀌지 않았어요. 혹시 { $choices } 같은 시간대를 찾으셨나요?
settings-ambiguous-zone = “{ $typed }”에 해당하는 시간대가 여러 개라 아무것도 바뀌지 않았어요. { $choices } 중에서 골라 주세요.
log-heading = { $place ->
    [chat] **최근 변경 사항**
   *[server] **최근 운영 조치**
}
log-empty = 아직 없어요.
log-time = `{ month-name } { $day }일 { $time }`
log-reset-games = { $moderator } 님이 { $name } 님의 게임 초기화
log-reset-all-games = { $moderator } 님이 모든 게임 초기화
log-reset-scores = { $moderator } 님이 { $name } 님의 점수 초기화
log-reset-all-scores = { $moderator } 님이 모든 점수 초기화
log-undo-scores = { $moderator } 님이 { $name } 님의 점수 복구
log-undo-all-scores = { $moderator } 님이 모든 점수 복구
log-end-team-game = { $moderator } 님이 팀 게임 종료
log-start-contest = { $moderator } 님이 대회 시작
log-end-contest = { $moderator } 님이 대회 종료
log-strike = { $moderator } 님이 { $name } 님의 게임 무효 처리
log-restore = { $moderator } 님이 { $name } 님의 게임 복구
log-block = { $moderator } 님이 { $name } 님 차단
log-unblock = { $moderator } 님이 { $name } 님 차단 해제
log-settings = { $moderator } 님이 설정 변경: `{ $changes }`
log-mode = 모드 { mode-name }
log-zone = 시간대 { $zone }
log-setting-on = { $setting ->
   *[private] 비공개 켬
    [role] 역할 지정
    [channel] 채널 지정
    [announce] 게시 켬
    [champion] 챔피언 역할 지정
    [language] 언어 지정
}
log-setting-off = { $setting ->
   *[private] 비공개 끔
    [role] 역할 해제
    [channel] 채널 해제
    [announce] 게시 끔
    [champion] 챔피언 역할 해제
    [language] 언어 해제
}

## The terminal

terminal-welcome = 추측할 조합이나 누를 [버튼]의 이름을 입력하세요. /help, /notes, /as 이름, /quit 명령어도 있어요.
terminal-play-again = 한 판 더 할까요? (Y/N)
terminal-yes-or-no = Y 또는 N으로 답해 주세요.
terminal-yes-words = y yes 예 네 응 ㅇ ㅇㅇ
terminal-no-words = n no cancel 아니요 아니오 아니 취소 ㄴ ㄴㄴ
terminal-cancelled = 아무것도 바뀌지 않았어요.
terminal-impossible-answer = 그 대답에 맞는 조합이 없어요. 보기 중 하나를 입력하거나, 앞에서 잘못 답했다면 ‘정답 아님’을 입력하세요.
terminal-no-peeking = 엿보기 금지! “show”는 --debug 옵션이 있어야 쓸 수 있어요.
terminal-secret = 정답: { $secret }
terminal-name-needed = 이름을 입력하세요. 예: /as 지우
terminal-secret-again = 정답을 다시 입력하거나 “cancel”을 입력하세요.
terminal-notes-usage = 사용법: /notes { $example }. 입력할 때마다 제외, 포함, 표시 없음 순으로 바뀌어요.
terminal-notes-no-game = 메모는 자기 게임에서 쓰는 건데, 열려 있는 게임이 없어요.
terminal-you-are = 이제 { $name } 님으로 플레이해요.
terminal-score = 총점: { $points }
terminal-form = **{ $title }** ({ $shape }, 예: { $example }):
terminal-role = 역할 { $id }
terminal-channel = 채널 { $id }
terminal-no-such-command = 없는 명령어예요. /help 명령어로 목록을 확인하세요.
terminal-usage = 사용법: { $usage }
terminal-usage-name = 이름
terminal-usage-text = 텍스트
