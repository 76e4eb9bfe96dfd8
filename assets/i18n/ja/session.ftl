verbatim = { $text }

## Storage

store-no-home = データフォルダーが見つかりません。--data で指定してください。
store-unwritable = { $path } に書き込めません（{ $cause }）。空き容量と権限を確かめるか、--data で別のフォルダーを指定してください。
store-newer-version = { $path } は新しい版の yosumi で書かれているため、変更していません。開くには更新してください。
store-file-unreadable = 次のファイルは、直すか削除するまで使われず、変更もされません。{ $path }:{ $cause }
store-file-too-large = { $path } は上限の { $kilobytes } KiB を超えています。直すか削除するまで使われず、変更もされません。

## Addresses and connections

address-malformed = 「{ $address }」はアドレスではありません。192.168.1.20 や [fd00::5]:24420 のように、ホストの表示どおりに入力してください。
address-port = 「{ $address }」のポートは 1 から 65535 の数にしてください。
trouble-unknown-name = その名前のマシンは見つかりません。つづりを確かめるか、ホストに表示された IP アドレスを入力してください。
trouble-refused = 接続を拒否されました。そのアドレスとポートにホストはいません。入力と、ホストが起動済みかを確かめてください。
trouble-timed-out = 接続が時間切れになりました。アドレス、同じネットワークにいるか、ホストのファイアウォールを確かめてください。
trouble-network = ホストに届きません（{ $cause }）。ケーブルや Wi-Fi、アドレスを確かめてください。
trouble-not-yosumi = 応答はありましたが、yosumi ではありません。ポートを確かめてください。
trouble-upgrade-here = ホストの yosumi のほうが新しい版です。参加するには、このマシンの yosumi を更新してください。
trouble-upgrade-there = ホストの yosumi が古い版です。ホスト側で更新が必要です。
trouble-garbled = ホストからのデータをこの版では読めません（{ $cause }）。同じ版を使っているか確かめてください。
trouble-closed = ホストとの接続が切れました。
trouble-silent = ホストから応答がありません。
trouble-host-stopped = ホストが停止しました。
trouble-game-not-there = そのアドレスのホストには、この対局がありません。ホスト側で --resume が必要かもしれません。新しいホストなら、退出して参加し直してください。

## Refusals

refused-illegal = その手はルール上打てません。
refused-not-your-turn = あなたの手番ではありません。
refused-stale = 入力が届く前に局面が変わりました。確かめてから、もう一度入力してください。
refused-not-started = 対局はまだ始まっていません。
refused-already-started = 対局はもう始まっています。
refused-paused = 対局は一時停止中です。対局者なら誰でも再開できます。
refused-not-paused = 対局は一時停止していません。
refused-on-hold = テーブルは待機中のため、今は着手できません。
refused-owner-only = それができるのはホストだけです。
refused-not-your-seat = その席はあなたの席ではありません。
refused-no-such-player = その席には誰もいません。
refused-already-out = その対局者はすでに対局を降りています。
refused-colour-taken = その色はほかの対局者が選んでいます。
refused-seats-empty = まだ空席があります。参加を待つか、コンピューターを加えてください。
refused-player-present = その対局者は接続中のため、席を譲れません。
refused-no-substitute = その席に代打ちはいません。
refused-nothing-to-take-back = 待ったできる手がありません。
refused-nothing-to-answer = 返答を待っているものはありません。
refused-busy = テーブルが処理中です。少し待ってからやり直してください。
refused-full = テーブルは満席です。観戦するか、ホストに席を空けてもらってください。
refused-no-such-table = そのテーブルはありません。名前を確かめてください。対局中だった場合は、その対局がすでに終わったか、ホストが再開していません。
refused-unknown-name = 空席は棋譜にある対局者のものです。棋譜の名前で参加するか、ホストに席を空けてもらってください。
refused-not-seated = このテーブルにあなたの席はありません。
refused-bad-proof = ホストがこのマシンの鍵を受け付けませんでした。通信が途中で改変されている可能性があります。
refused-wrong-password = パスワードが違います。ホストに確かめてください。
refused-too-many-guesses = このアドレスからパスワードの誤りが続きました。{ $seconds } 秒後にやり直してください。
refused-disk = ホストがディスクに書き込めないため、今は何も受け付けません。
refused-unsupported = ホストはその操作に対応していません。ホストの更新が必要かもしれません。

## Holds

hold-gathering = より新しい手を持つ人がいないか、対局者の復帰を待っています。このホストの時計は止まっています。
hold-disk = 一時停止中：ホストがディスクに書き込めません（{ $cause }）。着手は失われず、書き込めるようになれば再開します。
hold-superseded = この対局は別のホストで続いています。そのホストに参加するか、ここのホストがこの進行での続行を選んでください。

## Questions

question-password = このテーブルにはパスワードが必要です。
question-changed-key = このホストの鍵が { $remembered } から { $offered } に変わりました。別のマシンが同じアドレスを使っている場合や、データフォルダーが新しい場合は正常です。そうでなければ、なりすましの恐れがあります。ホストの画面に新しい鍵が表示されている場合だけ続けてください。
question-pick-table = テーブルを選んでください。
question-second-version = このホストの対局は、別の進行で、あなたが見た手を含まないことがあります。ホストの進行で続ける場合、あなたの進行は別の棋譜として残ります。

## Endings

ending-left = テーブルを離れました。
ending-declined-by = { $name } が再戦を辞退したか、退席しました。
ending-no-rematch = このホストでは再戦はありません。
ending-declined = 参加しませんでした。{ $question }
ending-removed = ホストによってテーブルから外されました。
ending-replaced = あなたの席の鍵で別の場所から接続があり、席はそちらに移りました。
ending-table-closed = ホストがテーブルを閉じました。

## News at a table

news-joined = { $name } が参加しました。
news-left-lobby = { $name } が退出しました。
news-left-seat = { $name } が席を離れました。
news-away = { $name } が離席しています。席はそのままです。
news-back = { $name } が戻りました。
news-name-taken = 同じ名前の対局者がいるため、あなたは { $name } になりました。
news-colour-taken = このテーブルでは{ $wish }を選べないため、あなたは{ $colour }です。
news-paused = { $name } が対局を一時停止しました。
news-resumed = 対局を再開します。
news-resigned = { $name } が投了しました。
news-out-of-time = { $name } が時間切れになりました。
news-forfeit = { $name } は不在のため不戦敗になりました。
news-seat-open = { $name } の席に、新しい参加者が座れます。
news-stand-in = { $name } の代わりに { $other } が打ちます。
news-seat-back = { $name } に席が戻りました。
news-own-seat-back = 代打から席が戻りました。ここからはあなたが打ちます。
news-no-show = 代打が対局を終えたため、この対局の勝点はありません。
news-takeback-asked = { $name } が { $ply } 手目からの待ったを求めています。
news-takeback-dropped = 待ったは成立しませんでした。
news-taken-back = { $ply } 手目以降を取り消しました。
news-link-lost = { $why }席とここまでの棋譜は残っています。再接続しています…
news-reconnected = 再接続しました。
news-rival = { $address } のホストが、この対局を引き継いだと知らせています。
news-own-version-kept = あなたの進行は、棋譜フォルダーに { $name } として残しました。

name-player = プレイヤー
name-computer = コンピューター
computer-no-move = コンピューターが着手を見つけられませんでした。

## Hosting

listen-port-busy = ポート { $port } は使用中です。別の yosumi かもしれません。そのプログラムを止めるか、--port で別のポートを指定してください。
listen-foreign-address = { $address } はこのマシンのアドレスではありません。--bind を確かめるか、省いてください。
listen-failed = ポート { $port } で待ち受けできません（{ $cause }）。--port で別のポートを指定してください。
host-position-over = その局面では対局が終わっています。もっと前の局面を選んでください。
host-by-name = 対局は新しい棋譜で続きます。席は名前で決まります: { $names }
host-record-over = { $path } の対局は終わっているため、続けられません。
resume-nothing = { $path } に、停止したホストの未完の対局はありません。--data を確かめるか、--from で棋譜から続けてください。
resume-nothing-readable = 再開できる対局がありません。{ $cause }
takeover-not-now = 引き継げるのは、対局の途中でホストとの接続を失った対局者だけです。
takeover-impossible = この対局は別のホストに移せません。
warning-newer-client = { $address } の人は、yosumi の版が新しいため参加できませんでした。このホストを更新してください。
warning-older-client = { $address } の人は、yosumi の版が古いため参加できませんでした。相手側で更新が必要です。
warning-no-password = このホストはパスワードを求めませんでした。入力したパスワードは使われておらず、ホストが本物かどうかの確認にもなっていません。
system-exhausted = スレッドまたはソケットを確保できません（{ $cause }）。ほかのプログラムを閉じて、やり直してください。

## Journals, tickets and keys

store-unreadable = { $path } を読めません（{ $cause }）。権限を確かめてください。
journal-failing = ジャーナル { $path } に書き込めません（{ $cause }）。すべてのテーブルを一時停止しています。空き容量を作れば自動で再開します。
journal-damaged = ジャーナルの { $at } バイト目以降が壊れています。その手前までは復元し、ファイルは { $path } として残しました。以降の手は、戻ってきた対局者から受け取るか、--from で棋譜から続けられます。
journal-table-unreadable = ジャーナルに、この版では続けられないテーブルがあります。ファイルは { $path } として残しました。
keyring-damaged = { $path } が壊れています。バックアップから戻すか、削除してやり直してください。
warning-ticket = 席の情報を { $path } に保存できません（{ $cause }）。対局は続けられますが、異常終了すると席に戻れません。
record-not-kept = 対局は終わりましたが、このマシンにはまだ棋譜がありません。{ $cause }そのあと、もう一度参加すると棋譜を受け取れます。
journal-torn = ジャーナルが項目の途中で終わっています（停電の後などに起こります）。その手前までは復元し、ファイルは { $path } として残しました。
resume-port-lost = ポート { $port } を使っていた対局者は、表示されたアドレスに参加し直す必要があります。{ $cause }
host-too-many-bots = --bots { $bots } は多すぎます。この対局に入れるのは { $most } 人までです。
news-not-in-record = あなたの名前の空席がないため、観戦者としてこのテーブルを管理します。対局するには、棋譜にある名前でホストし直してください。
refused-player-away = 同意が必要な対局者が離席しています。

refused-name-of-account = その名前はこのクラブのアカウントのものです。サインインするか、別の名前にしてください。
refused-for-trophy = 戦利品を賭けた対局ではできません。
refused-in-tournament = 大会では主催者だけができる操作です。
refused-name-entered = その名前は別のマシンから大会に登録済みです。別の名前にするか、このマシンへの付け替えを主催者に頼んでください。
refused-event-over = この大会は終了しました。
hold-club = 戦利品を賭けた対局にはクラブのデータベースが必要ですが、応答がありません。応答があり次第始まります。
hold-staked = { $name } は別のテーブルで戦利品を賭けて対局中です。その対局が終わると始まります。中断したままなら、そのホストが再開するか、クラブの管理者が次を実行してください：yosumi club release "{ $name }"
hold-room = 主催者が会場全体を一時停止しました。時計は止まっています。
refused-no-open-table = このクラブには空席のあるテーブルがまだありません。誰かが開くのを待つか、このクラブで対局を開いてください。
news-playing-as-guest = ゲストとして対局します。このホストのクラブにサインインしていないか、クラブが応答しません。
ending-event-over = 大会は終了しました。
news-table-closed = 主催者がこのテーブルを閉じました。
refused-account-seated = このアカウントはすでにこのテーブルに着いています。もう一方のマシンで退席するか、別の名前で参加してください。
organise-not-organiser = この操作は、大会を実行しているデータフォルダーを持つ主催者だけができます。
organise-no-event = そのポートのホストは大会を実行していません。
organise-unreachable = 大会は実行中ですが、ホストがポート{ $port }で応答しません。{ $why } --bind を付けて起動した場合は、ここでも同じ値を指定してください。
organise-no-answer = ホストから確認がありませんでした。実行されたかどうかは大会のログで確かめてください。
ending-entry-moved = 大会のエントリーは別のマシンに移りました。このマシンで続けるには、主催者に頼んでください。
listen-web-failed = ポート { $port } は使用中か許可されていないため、ウェブページを公開できません。--web で別のポートを指定してください。
news-points = { $name } は { $points } ポイントを獲得しました。
news-wants-rematch = { $name } が再戦を希望しています。
hall-finalists-first = 順位表（決勝の順位を優先）

## Records and seats that are kept

record-old-kept-beside = { $path } には新しい棋譜にない手やコメントなどがあったため、元のファイルを { $beside } として残しました。
record-written-beside = { $path } は読み取り専用か、同じ対局の別の進行のため、この進行は { $beside } に保存しました。
record-saved-with-note = { $path } に保存しました。{ $note }
record-read-only = { $path } は読み取り専用なので、上書きしません。別の名前にするか、書き込めるようにしてください。
record-large-file-kept = { $path } は棋譜にしては大きすぎるので、上書きしません。別の名前にしてください。
news-record-completed = 不在の間に終わった対局があります。終局までの棋譜を { $path } に保存しました。
news-copy-unfinished = 棋譜 { $path } は途中までです。終局後にそのホストへ接続すると、続きを受け取れます。
news-link-lost-playing = { $why }席は残っています。ホストにつながるまで、棋譜は途中のままです。再接続しています…
advice-copy-unfinished = 手元の棋譜は途中までです。不在の間に終局した場合は、次にこのホストへ参加したときに続きを受け取れます。
advice-may-have-moved = ほかの対局者が引き継いでいれば、対局も時計もそちらで進んでいます。新しいアドレスを聞いてください。
ticket-damaged = 席の鍵が一つ壊れていたため、{ $path } として残しました。その対局を続けるには、ホストに席を新しい参加者へ開放してもらい、参加し直してください。
host-key-damaged = このマシンのホスト鍵 { $path } が壊れています。バックアップから戻してください。削除すると新しい鍵が作られ、参加者はその確認を求められます。
