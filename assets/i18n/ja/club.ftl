# Accounts, highscores and the club's database.

## The database

club-url-scheme = --db（または YOSUMI_DB）は mysql://ユーザー:パスワード@ホスト/データベース か sqlite:ファイル の形で指定してください。
club-url-malformed = --db（または YOSUMI_DB）が mysql://ユーザー:パスワード@ホスト:ポート/データベース の形になっていません。パスワードの中の / は %2F、? は %3F、# は %23、% は %25 と書いてください。
club-url-no-database = --db（または YOSUMI_DB）にデータベース名がありません。mysql://ユーザー:パスワード@ホスト/yosumi のように末尾に付けてください。
club-url-options = --db（または YOSUMI_DB）の ? の後に書けるのは socket、ssl-ca、ssl-cert、ssl-key、ssl-mode です。ssl-mode は disabled、preferred、required、verify_ca、verify_identity のいずれかです。
club-server-failed = クラブのデータベース { $url } を使えません（{ $cause }）。サーバーが動いているか、データベースがあるか、ユーザー名とパスワードが正しいかを確かめてください。
club-server-tls = クラブのデータベース { $url } との通信を暗号化できません（{ $cause }）。サーバーの証明書と、URL の ssl-mode、ssl-ca を確かめてください。
club-no-folder = フォルダーがないため、クラブのデータベース { $path } を使えません。--db（または YOSUMI_DB）を直すか、フォルダーを作ってください。
club-file-failed = クラブのデータベース { $path } を使えません（{ $cause }）。権限と空き容量を確かめるか、バックアップから戻してください。
club-database-silent = クラブのデータベース { $url } が時間内に応答しませんでした。接続できるか、ほかのプログラムがロックしていないかを確かめてください。
club-database-damaged = クラブのデータベース { $url } に、yosumi が書いたものではないデータがあります。バックアップから戻してください。
club-result-damaged = { $path } が壊れているため、この対局の結果をクラブに登録できません。ファイルはそのまま残してあります。
club-outage-began = { $why }対局は続けられます。結果は復旧後に登録します。
club-outage-over = クラブのデータベースが復旧しました。
club-results-wait = クラブのデータベースに未登録の結果があります。保存してあるので、次にこのマシンでクラブを開いたときに登録します。
club-result-not-kept = 大会の結果がクラブに届いていません。{ $why }大会を再開すると、もう一度送ります。

## Signing in, and the store

club-unreachable = { $address } のクラブに接続できません。{ $why }
club-empty-password = パスワードを入力してください。
club-short-password = そのパスワードは短すぎます。{ $count }文字以上にしてください。
club-signed-out = このマシンは { $name } からサインアウトされました。パスワードが変更か再設定されたのかもしれません。もう一度サインインしてください。
club-account-created = アカウント { $name } を作りました。
club-key-failed = パスワードを処理できませんでした。もう一度お試しください。
club-not-remembered = サインインしましたが、このマシンには記憶できません。{ $why }
club-refused-outage = クラブのデータベースが応答しません。しばらくしてから試すか、クラブの管理者に知らせてください。
club-refused-locked = このクラブにはホストのパスワードが必要です。入力するには yosumi を更新してください。
club-needs-host-password = このクラブにはホストのパスワードが必要です。アカウントのものではなく、参加するときのパスワードです。
club-wrong-host-password = ホストのパスワードが違います。ホストに確かめてください。
club-host-password-flag = { $why }ホストのパスワードは YOSUMI_PASSWORD で指定します。host、join、scores では --password も使えます。
club-refused-busy = クラブが混み合っています。少し待ってからお試しください。
club-refused-bad-request = クラブが要求を受け付けませんでした。もう一度試しても同じなら、通信が途中で書き換えられている恐れがあります。
club-refused-blank-name = 名前には見える文字が1つ以上必要です。
club-refused-name-taken = このクラブには同じ名前のアカウントがあります。サインインするか、別の名前にしてください。
club-refused-unknown-name = このクラブにその名前のアカウントはありません。名前を確かめるか、新しく作成してください。
club-refused-wrong-password = パスワードが違います。忘れた場合は、クラブの管理者に再設定してもらえます。
club-refused-too-many-accounts = 短時間に作成されたアカウントが多すぎます。{ $seconds }秒後にお試しください。
club-refused-not-signed-in = このクラブにサインインしていません。先にサインインしてください。
club-refused-not-for-sale = このクラブのストアでは、そのタイルをその値段で扱っていません。yosumi の版が違う可能性があります。
club-refused-too-few-points = このタイルは{ $price }ポイントですが、残高は{ $balance }ポイントです。HexaFlip で勝つとポイントが増えます。
club-title-own = このマシンのクラブ
club-title-at = { $address } のクラブ
club-title-named = { $name }（{ $address }）
club-first-name = { $founder }のクラブ

## Highscores

club-game-blokus = ブロックス
club-game-hexaflip = HexaFlip
club-scores-heading = { $game } ハイスコア：{ $club }
club-scores-empty = このゲームではまだ誰も載っていません。アカウント同士かコンピューターと対局すると載ります。
club-scores-empty-period = この期間には集計対象の対局がありません。
club-scores-from = { $list }（{ $from } 以降）
club-scores-to = { $list }（{ $to } まで）
club-scores-between = { $list }（{ $from } 〜 { $to }）
club-scores-provisional = ? は暫定レート（レート対象の対局が{ $count }局未満）です。
club-scores-own-only = ホストのパスワードがないため、自分の成績だけを表示しています。
club-bad-date = { $flag } の「{ $typed }」は日付として読めません。2026-04-01 のように年から書いてください。
club-dates-reversed = --from の日付が --to より後になっています。入れ替えてください。
club-own-place = { $name }さんは{ $of }人中{ $rank }位です。
club-own-unplaced = { $name }さんには、このゲームで集計対象の対局がまだありません。
club-column-rank = 順位
club-column-name = 名前
club-column-points = ポイント
club-column-wins = 勝利
club-column-games = 対局
club-column-rating = レート
club-column-date = 日付
club-column-opponents = 相手
club-column-joined = 登録日
club-column-last-game = 最後の対局

## The command line

club-no-such-account = このマシンのクラブに「{ $name }」というアカウントはありません。名前と、--data や --db の指定を確かめてください。
club-owner-only = この操作はアドレス経由ではできません。--club を外し、クラブのマシンで実行するか --db を指定してください。
club-password-reset = { $name }さんのパスワードを再設定し、すべてのマシンからサインアウトしました。本人に伝えて、変更してもらってください。
club-released = { $name }さんは、またタイルを賭けて対局できます。
club-not-staked = { $name }さんは、タイルを賭けた対局に入っていません。
club-no-members = このマシンのクラブには、まだメンバーがいません。
club-renamed = { $name }さんの名前を「{ $new }」に変えました。
club-rename-taken = 「{ $name }」は別のメンバーの名前です。ほかの名前にしてください。
club-name-too-long = 名前は{ $most }文字までです。短くしてください。
club-remove-means = { $name }さんのアカウントは、ポイント、レート、タイルごとなくなり、名前はほかの人が使えるようになります。対戦相手の成績は変わりません。元に戻すにはバックアップが必要です。
club-ask-remove = { $what }削除しますか？（y/n）
club-removed = { $name }さんをクラブから削除しました。
club-not-removed = { $name }さんは削除していません。削除するには y と答えるか、--yes を付けてください。
club-backed-up = クラブを { $path } にバックアップしました。クラブの鍵が入っているので、他人に渡さないでください。
club-backup-kept-old = { $path } には今回のバックアップにない内容があったため、{ $old } として残しました。
club-restored = { $path } からクラブを復元しました。
club-restore-kept-old = 復元前のクラブは { $old } に残してあります。
club-nothing-to-back-up = { $path } にはバックアップするクラブがありません。--data や --db の指定を確かめてください。
club-not-a-club = { $path } にはクラブのデータがありません。「yosumi club backup」で作ったファイルを指定してください。
club-backup-damaged = { $path } は壊れているか、クラブのバックアップではありません。何も変更していません。以前のバックアップを試してください。
club-backup-is-club = { $path } はクラブのデータベースそのものです。別のファイルを指定してください。
club-backup-is-folder = { $path } はファイルではありません。club-backup.sqlite3 のようなファイル名を指定してください。
club-backup-read-only = { $path } は読み取り専用なので、そのままにしました。別のファイルを指定してください。
club-backup-in-use = { $path } は使用中か、正しく閉じられていないデータベースです。別のファイルを指定してください。
club-backup-unwritable = { $path } に書き込めません（{ $cause }）。フォルダーがあるか、権限と空き容量を確かめてください。
club-home-is = ホームクラブ：{ $club }
club-name-is = このマシンのクラブ：{ $name }
club-needs-password = このマシンは{ $name }さんとしてサインインしていません。メニューからサインインして記憶させるか、パスワードを YOSUMI_ACCOUNT_PASSWORD に設定してください。
club-about-scores = ハイスコアを表示する
club-about-club = このマシンのクラブ（アカウント、ハイスコア、ストア）を開いておく
club-about-members = このマシンのクラブのメンバーを一覧する
club-about-rename = メンバーの名前を変える
club-about-remove = メンバーのアカウントを削除する
club-about-backup = クラブ全体をファイルに保存する（ホストの実行中でもよい）
club-about-restore = バックアップからクラブを復元する（元の内容は残す）
club-about-reset-password = アカウントのパスワードをランダムなものに再設定する
club-about-release = ホストが失われた、タイルを賭けた対局からアカウントを解放する
club-about-home = ホームクラブを表示・変更する
club-about-name = このマシンのクラブの名前を表示・変更する
club-flag-db = このマシンのクラブのデータベース。mysql://ユーザー:パスワード@ホスト/データベース か sqlite:ファイル。YOSUMI_DB でも指定できる。既定：データフォルダー内の SQLite
club-flag-club = メニュー、scores、tiles、store で使うクラブ。既定：ホームクラブ。host では、そのクラブにテーブルを開く
club-flag-json = JSON オブジェクトを1つ出力する
club-flag-by = 順位の基準。既定：points
club-flag-game = ゲームの種類。既定：blokus
club-flag-all = 上位10人だけでなく全員を表示する
club-flag-from = この日以降の対局だけを集計する。例：2026-04-01
club-flag-to = この日まで（当日を含む）の対局だけを集計する
club-flag-host-password = クラブのホストのパスワード（ある場合）。YOSUMI_PASSWORD でも指定できる
club-flag-password = テーブルやハイスコアの閲覧とサインインを、このパスワードを知る人に限る。YOSUMI_PASSWORD でも指定できる
club-flag-new-member-name = メンバーの新しい名前
club-flag-yes = 確認せずに実行する
club-flag-backup = 保存先のファイル。例：club-backup.sqlite3
club-flag-restore = バックアップ、または club.sqlite3 のコピー
club-flag-trust-new-key = ホストの鍵が変わっていても続ける
club-flag-name = アカウントの名前
club-flag-new-name = クラブの新しい名前
club-flag-home = クラブのアドレス。このマシンのクラブなら own
