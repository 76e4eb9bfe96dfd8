# Tournaments.

## Words

event-text = { $text }
event-list = { $first }、{ $second }
event-round = 第{ $round }回戦
event-final = 決勝
event-table = { $round } { $table }番テーブル
event-stand-in = コンピューター
event-place = { $place }位 { $name }
event-place-left = { $place }位 { $name }（残り{ $left }）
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

## Ties

tie-final = 決勝で { $name } より下位
tie-final-table = { $name } より下位の決勝テーブル
tie-finalist = { $name } は決勝に進出
tie-wins = 勝利数で { $name } より下位（{ $own } 対 { $theirs }）
tie-head-to-head = 同点者どうしの直接対決で { $name } より下位
tie-opponents = 対戦相手の勝点で { $name } より下位（{ $own } 対 { $theirs }）
tie-squares-left = 1局あたりの残りマス数で { $name } より下位（{ $own } 対 { $theirs }）
tie-level = { $name } とすべての条件で同点

## The log

log-listening = ポート { $port } でホストを開きました。
log-joined = { $name } が参加しました。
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

## Commands that cannot be obeyed

event-round-robin-needs-two = 総当たり戦は2人用のゲームでのみ行えます。固定方式かスイス式を選ぶか、別の種目にしてください。
event-round-robin-length = 総当たり戦は全員が対戦し終えるまで続きます。早く終えるには大会を終了してください。
event-players-range = 人数は { $least } から { $most } までで指定してください。
event-rounds-range = 回戦数は { $least } から { $most } までで指定してください。
event-is-over = 大会は終了しています。できるのは結果の訂正だけです。
event-clock-empty = 持ち時間は 0 より長くしてください。
event-is-paused = 会場全体が一時停止中です。先に再開してください。
event-not-paused = 会場は一時停止していません。
event-no-such-entrant = 「{ $name }」という参加者はいません。参加者の一覧で名前を確かめてください。
event-final-started = 決勝が始まっているため、もう変更できません。
event-full = 1つの大会に参加できるのは{ $most }人までです。
event-empty-name = 参加者の名前が空です。名前を入力してください。
event-name-entered = 「{ $name }」はすでに登録されています。別の人なら、大文字・小文字や全角・半角以外でも区別できる名前にしてください。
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
event-result-length = { $table }番テーブルは{ $seats }席です。全員分の順位か残りマス数を、手番の順に入力してください。
event-place-range = このテーブルの順位は 1 から { $seats } までです。
event-left-range = 残りマス数は 0 から { $most } までで入力してください。

## Event files

event-is-running = この大会は別の yosumi で進行中です。そちらを使うか、先に終了させてください。
event-file-damaged = 大会のログの { $at } バイト目以降が壊れています。その手前までは読み込み、ファイルは { $path } として残しています。最近の結果を棋譜と照らし合わせ、足りないものを入力してください。
event-file-ruined = { $path } は大会のログではないか、先頭が壊れています。ファイルは変更していません。バックアップから戻すか、別の場所へ移してください。

## Rosters and standings

roster-unreadable = 名簿 { $path } を読めません（{ $cause }）。ファイル名を確かめてください。
roster-not-csv = { $path } は CSV 形式の名簿ではありません。表計算ソフトの「名前を付けて保存」で CSV を選んでください。
roster-empty = { $path } に名前がありません。「名前」という見出しの列に、1行に1人ずつ書いてください。
roster-read = 名簿から{ $count }人を読み込みました。最初は { $line } 行目の「{ $first }」です。
roster-encoding = この行に読めない文字があります。名簿を「CSV UTF-8」形式で保存し直してください。
roster-twice = 「{ $name }」は { $earlier } 行目にもあります。片方を削除するか、大文字・小文字や全角・半角以外でも区別できる名前にしてください。
roster-runs-on = セルが次の行まで続いています。引用符を閉じるか、名前の中の改行を取り除いてください。
roster-extra-cells = 見出しは{ $headings }列ですが、この行は{ $cells }列あります。区切り文字を含むセルは引用符で囲んでください。
roster-no-name = この行に名前がありません。名前を入れるか、行を削除してください。
roster-long-name = 名前は{ $most }文字までです。短くしてください。
roster-formula-error = { $name } は名前ではなく、表計算ソフトのエラーです。セルを直して保存し直してください。
standings-rank = 順位
standings-name = 名前
standings-points = 勝点
standings-wins = 勝利数
standings-opponents = 相手の勝点
standings-left = 残り
standings-note = 備考
standings-withdrawn = 棄権
