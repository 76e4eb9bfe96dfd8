# Tournaments.

## Words

event-list = { $first }、{ $second }
event-round = 第{ $round }回戦
event-final = 決勝
event-the-final = 決勝
event-table = { $round } { $table }番テーブル
event-stand-in = コンピューター
event-place = { $place }位 { $name }
event-place-left = { $place }位 { $name }（残り{ $left }）
event-place-bonus = { $place }位 { $name }（残り{ $left }、ボーナス{ $bonus }）
event-place-no-show = { $place }位 { $name }（不戦敗）
event-cell-bye = { $points }（抜け番）
event-cell-no-show = 不戦敗
event-cell-place = { $place }位
event-registering = 参加を受け付けています（現在{ $players }人）。
event-registering-until = 参加を受け付けています（現在{ $players }人）。{ $wanted }人が接続すると始まります。
event-seated = { $round }の席順が決まり、開始を待っています。
event-playing = { $round }の対局中です（残り{ $tables }テーブル）。
event-after = { $round }が終わりました。
event-paused-at = { $stage }会場全体を一時停止しています。

## The hall

hall-plan = { $game }・全{ $rounds }回戦
hall-plan-final = { $plan }と決勝
hall-unlisted = { $name } として参加していますが、この名前は主催者の名簿にありません。このまま対局できますが、別の表記で申し込んだ場合は主催者に伝えてください。
question-listed-title = 名簿のお名前の確認
question-listed-as = 名簿に、まだ参加していない「{ $name }」があります。あなたのことですか？ 違う場合は、入力した名前のまま参加します。
question-that-is-me = はい、私です
warning-listed-as = 名簿に、まだ参加していない「{ $name }」があります。あなたのことなら、主催者に名前の訂正を頼んでください。

## Ties

tie-final = 決勝で { $name } より下位
tie-final-level = 決勝では { $name } と同順位で、勝点で下位
tie-final-table = { $name } より下位の決勝テーブル
tie-finalist = { $name } は決勝に進出
tie-wins = 勝利数で { $name } より下位（{ $own } 対 { $theirs }）
tie-head-to-head = 同点者どうしの直接対決で { $name } より下位
tie-opponents = 対戦相手の勝点で { $name } より下位（{ $own } 対 { $theirs }）
tie-squares-left = 1局あたりの残りマス数で { $name } より下位（{ $own } 対 { $theirs }）
tie-uncounted = 最後まで打って数えた対局がないため { $name } より下位
tie-tiles = 1局あたりの取れなかったタイル数で { $name } より下位（{ $own } 対 { $theirs }）
tie-level = { $name } とすべての条件で同点

## The log

log-listening = ポート { $port } でホストを開きました。
log-joined = { $name } が参加しました。
log-joined-unlisted = { $name } が参加しました（名簿にない名前です）。
log-renamed = { $from } の名前を { $to } に訂正しました。
log-merged = { $from } を { $to } と同じ人として、登録を1つにまとめました。
log-entered = { $name } を登録しました。
log-bound = { $name } の端末を受け付けました。
log-unbound = { $name } は別の端末から参加できます。
log-withdrawn = { $name } が棄権しました。
log-reinstated = { $name } が復帰しました。
log-absent = { $name } をこの回戦の不戦敗にしました。
log-seated = { $round }の席順を決めました（{ $tables }テーブル）。
log-exchanged = { $a } と { $b } の席を入れ替えました。
log-started = { $round }を開始しました。
log-on-board = { $table }は実物の盤で対局します。
log-off-board = { $table }は画面で対局します。
log-reported = { $table }：{ $places }
log-ruled = { $table }（主催者が入力）：{ $places }
log-corrected = { $table }（主催者が訂正）：{ $places }
log-with-reason = { $ruling }。理由：{ $reason }
log-clock = 次の回戦から、持ち時間は{ $minutes }分、1手ごとに{ $seconds }秒加算です。
log-no-clock = 次の回戦から、持ち時間はありません。
log-time-added = { $name } の持ち時間を{ $seconds }秒増やしました。
log-paused = 会場全体を一時停止しました。
log-resumed = 対局を再開しました。
log-rounds = 回戦数を{ $rounds }に変更しました。
log-finished = 大会は終了しました。
log-entered-many = { $count }人を登録しました。
log-undone = 取り消し：{ $command }
log-was-undone = （後で取り消し）{ $entry }
log-freed = 大会を続けます。退出した参加者は、同じ名前で参加し直せます。
log-reopened = { $table }は不戦勝を取り消して対局します。
log-guarded = これ以降、大会には指定されたパスワードが必要です。
log-guarded-by-link = これ以降、新しい参加者は招待リンクからのみ参加できます。
log-copied = ミラーに残っていた時点の大会です。新しい手を持っている可能性があるため、各テーブルは参加者が戻るのを待ちます。
log-missed = { $table }は、ミラーへの最後のコピーの後に終わっています。参加者の棋譜を見て結果を入力してください。

## Commands that cannot be obeyed

event-round-robin-needs-two = 総当たり戦は2人用のゲームでのみ行えます。固定方式かスイス式を選ぶか、別の種目にしてください。
event-round-robin-length = 総当たり戦は全員が対戦し終えるまで続きます。早く終えるには大会を終了してください。
event-players-range = 人数は { $least } から { $most } までで指定してください。
event-rounds-range = 回戦数は { $least } から { $most } までで指定してください。
event-is-over = 大会は終了しています。できるのは結果と名前の訂正だけです。
event-clock-empty = 持ち時間は 0 より長くしてください。
event-is-paused = 会場全体が一時停止中です。先に再開してください。
event-not-paused = 会場は一時停止していません。
event-no-such-entrant = 「{ $name }」という参加者はいません。参加者の一覧で名前を確かめてください。
event-final-started = 決勝が始まっているため、もう変更できません。
event-full = 1つの大会に参加できるのは{ $most }人までです。
event-empty-name = 参加者の名前が空です。名前を入力してください。
event-name-entered = 「{ $name }」はすでに登録されています。別の人なら、大文字・小文字や全角・半角以外でも区別できる名前にしてください。
event-name-unchanged = すでにその名前です。
event-both-played = { $name } と { $other } はどちらも対局しているため、1つにまとめられません。不要なほうを棄権にしてください。
event-has-withdrawn = { $name } はすでに棄権しています。
event-not-withdrawn = { $name } は棄権しておらず、対局中のテーブルで不戦敗にもなっていません。終わった対局の不戦敗を取り消すには、結果を訂正してください。
event-not-playing = { $name } には、この回戦で行う対局がありません。終わった対局を変えるには、結果を訂正してください。
event-is-absent = { $name } はすでに不戦敗になっています。
event-not-bound = { $name } の端末はまだ決まっていません。どの端末からでも参加できます。
event-round-in-play = 第{ $round }回戦はまだ対局中です（テーブル { $tables }）。終わるのを待つか、結果を入力してください。
event-too-few = 対局には{ $least }人以上が必要です。参加を待つか、参加者を登録してください。
event-no-round-left = すべての回戦が終わりました。大会を終了するか、回戦数を増やしてください。
event-nothing-shown = 開始を待っている席順がありません。先に次の回戦の席順を決めてください。
event-same-player = 異なる2人を指定してください。
event-has-result = { $table }番テーブルにはすでに結果があります。結果の訂正はできます。
event-no-clock = { $name } の対局では、このプログラムの時計を使っていません。
event-seconds-range = 追加する時間は 1 秒から { $most } 秒までで指定してください。
event-no-such-table = 第{ $round }回戦に{ $table }番テーブルはありません。テーブルは 1 から { $last } までです。
event-round-not-started = 第{ $round }回戦は始まっていないため、結果を入力できません。
event-not-at-table = その回戦で、{ $name } は{ $table }番テーブルにいません。
event-result-unchanged = そのテーブルの結果は、すでにその内容です。
event-result-length = { $table }番テーブルは{ $seats }席です。全員分の順位か残りマス数を、手番の順に入力してください。不戦敗の人の分は省けます。
event-place-range = このテーブルの順位は 1 から { $seats } までです。
event-left-range = 残りマス数は 0 から { $most } までで入力してください。
event-no-bonuses = この大会にボーナスはありません（上級ルールの得点でのみ使います）。残りマス数だけを入力してください。
event-bonus-decides = すべてのピースを置いた人が複数いるため、ボーナスで順位が決まります。--bonus で指定してください。全部置いた色は15、最後が1マスのピースなら20です。
event-bonus-needs-left = ボーナスは残りマス数と一緒に入力してください。
event-bonus-impossible = 残り{ $left }の場合、{ $name } のボーナスは { $allowed } のいずれかです。
event-boards-alone = 実物の盤の大会では、接続もコンピューターの着手もありません。--players と --stand-ins を外してください。
event-all-on-boards = この大会は、すべてのテーブルが実物の盤です。
event-minutes-range = 1回戦の時間は1分から{ $most }分までです。
undo-nothing = 取り消せる操作はありません。
undo-round-played = { $round }はすでに手が打たれているため、開始を取り消せません。結果を変えるには、訂正してください。
undo-too-late = 「{ $command }」は、その後に「{ $since }」があったため取り消せません。別の操作で直してください。

## Event files

event-is-running = この大会は別の yosumi で進行中です。そちらを使うか、先に終了させてください。
event-file-damaged = 大会のログの { $at } バイト目以降が壊れています。その手前までは読み込み、ファイルは { $path } として残しています。最近の結果を棋譜と照らし合わせ、足りないものを入力してください。
event-file-ruined = { $path } は大会のログではないか、先頭が壊れています。ファイルは変更していません。バックアップから戻すか、別の場所へ移してください。
mirror-is-data = { $path } はデータフォルダーそのものです。ミラーは USB メモリなど別のディスクに置いてください。
mirror-no-place = { $path } がありません。USB メモリを挿すか、ミラーのパスを確かめてください。
mirror-odd-name = { $path } の名前を文字として扱えません。ミラーには別のフォルダーを選んでください。
mirror-forked = { $path } には、この端末にない大会の変更があるため、そのままにしました。別の端末で大会が進んだのなら、空のデータフォルダーでそのミラーから再開してください。そうでなければ、ミラーに別のフォルダーを選んでください。
mirror-current = 大会を { $path } にミラーしています。このフォルダーには大会の鍵が入っているので、他人に渡さないでください。
mirror-failing = ミラーを更新できません。大会は続き、書き込めるようになり次第コピーします。{ $cause }
mirror-fetched = { $path } のミラーから大会 { $id } を取り込みました。

## Standings

standings-rank = 順位
standings-name = 名前
standings-points = 勝点
standings-wins = 勝利数
standings-opponents = 相手の勝点
standings-left = 残り
standings-tiles = 取れなかったタイル
standings-note = 備考
standings-withdrawn = 棄権

## The command line

cli-blokus-flags = --variant、--corners、--scoring はブロックス用です。--game hexaflip では指定しないでください。
cli-host-friendly = HexaFlip で、タイルを賭けずに対局する
event-plan = 方式：{ $format }、回戦数：{ $rounds }、決勝のテーブル数：{ $tables }
event-not-joined = 未接続：{ $names }
event-not-connected = 切断中：{ $names }
event-unlisted = 名簿にない名前：{ $names }。入力の誤りなら「rename 名前 正しい名前」で訂正できます。
event-may-be-listed = { $name } は { $listed } かもしれません。同じ人なら：rename "{ $name }" "{ $listed }"
event-no-host = この大会のホストから応答がありません。停止している場合は「yosumi tournament run --resume」で再開できます。
event-real-board = 実物の盤
event-missed = 結果を入力してください
event-seated-not-joined = 席はありますが、まだ一度も接続していません：{ $names }。来なければ不戦敗になります。「withdraw 名前」で、開始前の回戦から外せます。
event-game-closed = { $table }は対局中でしたが、その対局を閉じました。間違いなら「undo」で再開できます。前の回戦を訂正するには --round を付けてください。
event-game-reopened = 再開した対局は、対局者が戻るまで待ちます。待たない場合は、その人を不戦敗にしてください。
event-has-bye = 抜け番：{ $name }
event-noted = { $name }（{ $note }）
event-exported = { $path } に書き出しました
event-export-replaced = { $path } の以前の順位表を置き換えました
event-export-in-the-way = { $path } はすでにあり、書き出した順位表ではないため、変更していません。別の名前にするか、そのファイルを移してください。
event-none = { $path } に大会がありません。「yosumi tournament run」で作成するか、--data でフォルダーを指定してください。
event-no-such-id = ID が「{ $id }」で始まる大会を1つに決められません。「yosumi tournament list」で確かめてください。
event-bad-numbers = 「{ $typed }」は 0 以上の整数の並びではありません。2,1,4,3 のように、席ごとに1つずつ入力してください。
event-open-quote = 引用符が閉じていません。空白やアポストロフィを含む名前は、二重引用符で囲んでください。
event-unused-flags = --name、--colour、--bots、--games は大会では効果がありません。--stand-ins と --rounds を参照してください。
event-resuming = 大会 { $id } を、その設定のまま再開します。{ $progress }
event-other-unfinished = 設定の異なる大会 { $id } が終わっていません。{ $progress }続けるには --resume を、別の大会を作るには --new を付けてください。
event-type-commands = 各回戦は「start」で開始します。「status」で状況を、「help」でコマンドの一覧を表示します。
event-how-to-stop = 全員のホストを止めるには、「quit」と入力するか、もう一度 Ctrl-C を押してください。大会は後で再開できます。
event-stopped = ホストを停止しました。「yosumi tournament run --resume」で大会を再開できます。
event-examples =
    例:
      yosumi tournament run --rounds 4 --final 1 --web 8080 --roster players.csv
      yosumi tournament start                       準備ができたら各回戦を開始
      yosumi tournament result 7 --left 9,4,21,12   実物の盤の結果を入力
      yosumi tournament export --csv standings.csv --html site
event-about-tournament = 大会を運営する（席順、全対局の記録、順位表）
event-about-run = 大会を作成してホストする。停止や異常終了の後は、同じコマンドで再開する
event-about-list = データフォルダーにある大会を一覧にする
event-about-status = 待っている人、席順、順位表（同点の順位の理由つき）を表示する
event-about-log = これまでの出来事を時刻とともに表示する
event-about-export = 順位表を CSV に、または大会全体をウェブページに書き出す。指定がなければ CSV を表示する
event-about-add = 参加者を登録する。本人はその名前で参加する
event-about-rename = 名前を訂正する。名前を打ち間違えて参加した人を、名簿の登録とまとめることもできる
event-about-seat = 次の回戦の席順を開始前に表示する。もう一度実行すると引き直す
event-about-exchange = 開始前に2人の席を入れ替える
event-about-start = 次の回戦を開始する。席順が未定なら先に決める
event-about-no-show = この回戦で参加者を待つのをやめる。1手も打っていなければ勝点は0
event-about-withdraw = 参加者を棄権とし、以降の回戦から外す
event-about-reinstate = 棄権、この回戦の不戦敗を取り消す
event-about-swap = 参加者が席をそのままに、別の端末から参加できるようにする
event-about-board = この回戦のテーブルを、実物の盤での対局にする
event-about-result = テーブルの結果を入力、または訂正する
event-about-clock = まだ始まっていない回戦の持ち時間を設定する
event-about-add-time = この回戦で、参加者の持ち時間を増やす
event-about-pause = すべてのテーブルと時計を止める
event-about-resume = 一時停止した対局を再開する
event-about-rounds = 決勝を除いた回戦数を変更する
event-about-finish = 大会を終了する
event-about-undo = 直前の操作を取り消し、その操作で閉じた対局を再開する。繰り返すとさらに戻る
event-flag-id = 対象の大会（ID の先頭部分）。既定は最新の大会で、未終了のものが優先
event-flag-rounds = 決勝を除いた回戦数。既定は 4
event-flag-new-rounds = すでに始まった回戦の数以上
event-flag-format = 再戦を最少にする固定方式、成績順のスイス式、2人用ゲームの総当たり。既定は fixed
event-flag-final = 最後に、上位者がこの数のテーブルで決勝を行う
event-flag-stand-ins = 空席を、3人テーブルや抜け番ではなくコンピューターで埋める
event-flag-roster = 名簿（.xlsx、.ods、CSV、または名前の一覧）から参加者を登録する
event-flag-players = N 人が接続したら開始し、各回戦を自動で進め、大会が終わると終了する
event-flag-web = プロジェクターやスマートフォン向けの閲覧用ページを、このポートで公開する
event-flag-grace = 不在の参加者を待つ秒数。過ぎるとコンピューターが代わる。既定は 120
event-flag-bot = 代役のコンピューターの強さ（1〜9）。既定は 5
event-flag-order = 大会では先手を均等に割り振るため、効果はない
event-flag-seed = 抽選と代役の着手を再現できるようにする
event-flag-resume = ほかの指定にかかわらず、最新の大会をその設定のまま再開する。ただし --password と --internet は適用される
event-flag-new = 未終了の大会があっても、新しい大会を作る
event-flag-json = スクリプト向けに JSON で出力する
event-flag-csv = Excel などで開ける順位表
event-flag-html = 全回戦と棋譜を収めたウェブページのフォルダー
event-flag-name = 参加者の名前。大文字・小文字や全角・半角は区別しない
event-flag-new-name = 正しい名前。名簿にある未接続の名前なら、2つの登録を1つにまとめる
event-flag-table = テーブルの番号
event-flag-off = 画面での対局に戻す
event-flag-round = 既定は、最後に始まった回戦
event-flag-places = 各席の順位（手番の順）。同順位は勝点を分け合う
event-flag-left = 各席の残りマス数（HexaFlip では自分のものでないタイルの数）を手番の順に。--places がなければ、これで順位を決める
event-flag-bonus = 上級ルールの得点での各席のボーナス。全部置いた色は15、最後が1マスのピースなら20
event-flag-boards = 実物の盤で行う。参加者は接続せず、コンピューターも打たず、結果は主催者が入力する
event-flag-mirror = このフォルダーに大会の最新のコピーを保つ。コピーがあれば、そこから再開する。大会の鍵が入るので、他人に渡さないこと
event-flag-round-minutes = 1回戦の時間（分）。プロジェクターのタイマーが残り時間を表示する
event-flag-no-show = 不戦敗（勝点0）にする参加者。訂正で指定すると、以前の指定を置き換える
event-flag-reason = ログに残す理由
event-flag-clock = 持ち時間（分）と1手ごとの加算（秒）。例：10+5。なしにするには none
event-flag-seconds = 1 から 3600 までの秒数
event-flag-now = 回戦が残っていても、その途中でも終了する。終わっていないテーブルは数えない
event-final-unplayed = 決勝がまだ行われていません。決勝を始めるか、「finish --now」で決勝なしで終了してください。
event-round-unplayed = 第{ $round }回戦がまだ行われていません。始めるか、「finish --now」で早めに終了してください。
event-flag-all-played = 訂正で、不戦敗の人はいなかったことにする
