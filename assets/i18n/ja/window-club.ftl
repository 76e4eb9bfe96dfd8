# The window: the club.

## The menu

window-highscore = ハイスコア
window-menu-guest = サインインしていません
window-menu-signed-in = { $name } でサインイン中
window-hexaflip-tagline = 返して、勝って、集めよう
window-play-computer = コンピューターと対局
window-play-computer-detail = 負けてもタイルは失いません
window-tiles-need-account = タイルとポイントは、ホームクラブのアカウントに保存されます。

## The home club

window-club = クラブとアカウント
window-home-club = ホームクラブ
window-club-own = このマシンのクラブ
window-club-own-detail = 準備は不要です。アカウントと成績をこのマシンに保存します
window-club-about-own = クラブにはアカウント、成績、タイルが保存されます。友だちと共有するには、「yosumi club」を動かしているマシンを全員がホームクラブに選びます。
window-club-about-remote = アカウント、成績、タイルはこのクラブに保存され、あなたが開くテーブルもここに置かれます。
window-club-change = クラブを変える
window-club-address = クラブのアドレス
window-club-choose = このアドレスに決める
window-club-asking = クラブに問い合わせています…
window-club-not-trusted = クラブの鍵が変わっているため、何も送りませんでした。移転や再インストールをしたかどうか、管理者に確かめてください。
window-try-again = もう一度試す
window-host-password = ホストのパスワード
window-members = メンバー
window-members-about = このマシンのクラブのメンバーを選ぶと、名前の変更や削除ができます。
window-member-rename = 名前を変える
window-member-new-name = { $name }さんの新しい名前
window-member-remove = 削除
window-member-remove-title = { $name }さんを削除しますか？
window-member-remove-agree = アカウントを削除する

## Accounts

window-account = アカウント
window-guest = ゲスト
window-account-about = このクラブのテーブルでこの名前で行った対局が、ハイスコアに集計されます。
window-sign-in = サインイン
window-sign-out = サインアウト
window-sign-in-about = アカウントがあると、勝利でポイントがたまり、HexaFlip のタイルを集められます。ゲストは名前だけで対局できます。
window-sign-in-new = はじめての方は、好きな名前とパスワードを入力するとアカウントを作れます。
window-account-password-hint = パスワードがクラブに知られることはありません
window-remember = このマシンでサインインしたままにする
window-remember-detail = 共用のマシンではオフにしてください。パスワード自体は保存しません。
window-create-refused = アカウント「{ $name }」はまだありません。このパスワードでは作れません。{ $why }
window-password-again = 同じパスワードをもう一度
window-change-password = パスワードを変更
window-password-old = 現在
window-password-old-hint = 現在のパスワード
window-password-new = 変更後
window-password-new-hint = 新しいパスワード
window-password-repeated = 確認
window-password-signs-out = ほかのマシンはすべてサインアウトされます。

## Highscores

window-scores-by-points = ポイント順
window-scores-by-wins = 勝利数順
window-scores-history = 自分の戦績
window-scores-everyone = 全員を表示
window-scores-of = { $club }の成績
window-scores-other-club = ほかのクラブ
window-scores-sign-in = サインインすると、自分の順位と戦績を見られます。
window-scores-no-games = 対局が終わると、ここに載ります。

## Hosting and joining with an account

window-as-member = サインインして対局
window-about-player = ホストのクラブにこの名前でサインイン済みでなければ、ゲストになります。
window-about-member = ホストのクラブのアカウントで対局します。勝つとポイントが入ります。
window-about-spectator = 席には着かず、対局を見ます。
window-name-of-account = この名前にはアカウントがあります
window-club-closed = ホームクラブにテーブルを開けません
window-club-no-tables = そのアドレスのホストでは、訪問者はテーブルを開けません。管理者に「yosumi club」を起動してもらってください。
window-host-here = このマシンで開く
window-host-here-text = 代わりにこのマシンでテーブルを開けます。その対局はホームクラブでは集計されません。
