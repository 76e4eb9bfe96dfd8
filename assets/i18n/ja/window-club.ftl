# The window: the club and tournaments.

## The menu

window-highscore = ハイスコア
window-tournament = 大会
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

## Accounts

window-account = アカウント
window-guest = ゲスト
window-account-about = このクラブのテーブルでこの名前で行った対局が、ハイスコアに集計されます。
window-sign-in = サインイン
window-sign-out = サインアウト
window-sign-in-at = { $club }のアカウント
window-sign-in-about = アカウントがあると、勝利でポイントがたまり、HexaFlip のタイルを集められます。ゲストは名前だけで対局できます。
window-sign-in-new = はじめての方は、好きな名前とパスワードを入力するとアカウントを作れます。
window-account-password-hint = パスワードがクラブに知られることはありません
window-remember = このマシンでサインインしたままにする
window-remember-detail = 共用のマシンではオフにしてください。パスワード自体は保存しません。
window-create-title = アカウントを作りますか？
window-create-text = { $club }に「{ $name }」はまだありません。このアカウントを作るには、パスワードをもう一度入力してください。
window-create-second-club = このマシンでは、{ $club }のアカウントを使ったことがあります。クラブは互いに独立しているため、新しいアカウントのポイントとタイルは別になります。
window-create-differs = 最初に入力したパスワードと違います。入力し直すか、キャンセルして決め直してください。
window-create-refused = アカウント「{ $name }」はまだありません。このパスワードでは作れません。{ $why }
window-create = アカウントを作る
window-password-again = 同じパスワードをもう一度
window-passwords-differ = 2つのパスワードが一致しません。入力し直してください。
window-change-password = パスワードを変更
window-password-old = 現在
window-password-old-hint = 現在のパスワード
window-password-new = 変更後
window-password-new-hint = 新しいパスワード
window-password-repeated = 確認
window-password-signs-out = ほかのマシンはすべてサインアウトされます。
window-password-changed = パスワードを変更しました。

## Highscores

window-scores-by-points = ポイント順
window-scores-by-wins = 勝利数順
window-scores-history = 自分の戦績
window-scores-of = { $club }の成績
window-scores-other-club = ほかのクラブ
window-scores-sign-in = サインインすると、自分の順位と戦績を見られます。
window-scores-no-games = 対局が終わると、ここに載ります。

## Hosting and joining with an account

window-game = ゲーム
window-order = 手番
window-table-at = テーブルの場所
window-at-club = ホームクラブ
window-at-machine = このマシン
window-about-at-club = テーブルを{ $club }に開きます。対局はそこで集計されます。
window-about-at-machine = この対局はホームクラブでは集計されません。
window-stakes = 対局の種類
window-for-trophy = 戦利品あり
window-friendly = 親善試合
window-against-computer = コンピューター戦
window-about-trophy = アカウントどうしなら、勝った側が相手のタイルを1枚もらいます。ゲストとの対局では何も賭けません。
window-about-friendly = タイルは動きません。アカウントどうしなら、勝った側にポイントが入ります。
window-about-computer = タイルは失いません。サインインしていれば自分のタイルで対局でき、強さに応じたポイントが入ります。
window-as-member = サインインして対局
window-about-player = ホストのクラブにこの名前でサインイン済みでなければ、ゲストになります。
window-about-member = ホストのクラブのアカウントで対局します。勝つとポイントが入ります。
window-about-spectator = 席には着かず、対局を見ます。
window-name-of-account = この名前にはアカウントがあります
window-club-closed = ホームクラブにテーブルを開けません
window-club-no-tables = そのアドレスのホストでは、訪問者はテーブルを開けません。管理者に「yosumi club」を起動してもらってください。
window-host-here = このマシンで開く
window-host-here-text = 代わりにこのマシンでテーブルを開けます。その対局はホームクラブでは集計されません。

## A new tournament

organiser-about = このマシンで大会を運営します。参加者は一度接続すれば、回戦ごとに席へ案内されます。進行はその都度保存されるので、中断しても続きから再開できます。
organiser-about-playing = ほかの人の大会に出るには、「新しい対局」から「対局に参加」を選んでください。
organiser-unfinished = 続きから再開
organiser-finished = 終了した大会
organiser-new = 新しい大会
organiser-step = ステップ { $step } / 2
organiser-next = 次へ
organiser-open = 受付を始める
organiser-name = 大会名
organiser-name-hint = 例：春のブロックス大会
organiser-place = 場所
organiser-format = 組み合わせ
organiser-fixed = 固定式
organiser-fixed-about = 同じ相手となるべく当たらないように組みます。
organiser-swiss = スイス式
organiser-swiss-about = 順位の近い相手どうしを組みます。
organiser-round-robin = 総当たり
organiser-round-robin-about = 全員と当たるまで回戦を続けます。
organiser-rounds = 回戦数
organiser-rounds-count = { $count }回戦
organiser-final-tables = { $count }テーブル
organiser-final-about = 上位者だけでもう1回戦行います。
organiser-fill = 人数の端数
organiser-fill-three = 3人のテーブル
organiser-fill-bye = 抜け番
organiser-fill-stand-ins = コンピューターが代打ち
organiser-web = ウェブページ
organiser-web-on = 公開する
organiser-web-about = 席順、順位表、対局中の盤面を、プロジェクターやスマートフォンに映せます。
organiser-port = ポート
organiser-port-hint = 0 で自動
organiser-port-malformed = 「{ $typed }」はウェブページのポート番号として使えません。65535 までの数か、空きポートを使う 0 を入力してください。
organiser-roster = 名簿
organiser-roster-choose = CSV ファイルを読む
organiser-roster-title = 名簿を選ぶ
organiser-roster-about = 省略できます。接続した人はそのまま参加登録されます。
organiser-roster-new = このうち未登録は{ $count }人です。

## The control room

organiser-join-at = 参加者の接続先
organiser-join-virtual = LAN がありません（仮想アダプター）
organiser-join-local = このマシンからだけ接続できます
organiser-page-at = ウェブページ（順位表と対局中の盤面）
organiser-no-page = この大会にウェブページはありません。
organiser-addresses = 詳細
organiser-addresses-title = アドレス
organiser-for-phones = スマートフォン用
organiser-for-projector = プロジェクター用
organiser-copy-page = クリックでコピーします
organiser-plan = 全{ $count }回戦
organiser-seat = { $round }の席順を決める
organiser-start = { $round }を始める
organiser-start-title = { $round }を始めますか？
organiser-start-now = 始める
organiser-all-here = 全員が接続しています。
organiser-awaited = 未接続が{ $count }人います（{ $names }）。そのテーブルは{ $seconds }秒待ち、来なければコンピューターが代打ちします。
organiser-tables-done = { $total }テーブル中{ $done }テーブルが終局
organiser-pause = 全体を一時停止
organiser-resume = 全体を再開する
organiser-more = 大会の操作
organiser-schedule = 回戦数と持ち時間
organiser-schedule-detail = まだ始まっていない回戦に適用します
organiser-clock-text = 次の回戦からの持ち時間（分＋1手ごとの加算秒）
organiser-finish = 大会を終了する
organiser-finish-detail = 現在の順位で確定します
organiser-finish-title = 大会を終了しますか？
organiser-finish-text = これ以降の回戦は行えません。結果の訂正はあとからでもできます。
organiser-abandon-text = 対局中の回戦があります。終わっていないテーブルは無効になり、これ以降の回戦も行えません。
organiser-stop-text = 「大会」からこの大会を開き直すまで、すべてのテーブルが止まります。記録は失われず、参加者は自動で再接続します。
organiser-stop-over-text = 大会は終了しましたが、まだ接続している参加者がいます。ウェブページも止まります。
organiser-export = 結果を書き出す
organiser-export-detail = 順位表を CSV に、大会全体をウェブページにします
organiser-export-text = 表計算ソフト用の順位表（CSV）と、大会全体のウェブページを、次のフォルダーに書き出します。
organiser-folder-hint = フォルダー
organiser-write = 書き出す
organiser-exported = { $sheet } と { $site } に書き出しました。

## Its lists

organiser-players = 参加者（接続 { $here }/{ $all }）
organiser-tables = テーブル
organiser-standings = 順位表
organiser-log = ログ
organiser-hint-player = 名前をクリックすると操作できます。
organiser-hint-table = クリックで席や結果を操作できます。
organiser-search = 検索
organiser-nothing-found = 検索に合うものはありません。
organiser-nobody = 参加者はまだいません。アドレスを伝えてください。接続した人から順に載ります。
organiser-no-tables = 第1回戦の席順を決めると、ここにテーブルが並びます。
organiser-only-missing = 未接続の人だけ
organiser-column-state = 状態
organiser-column-seat = 席
organiser-column-time = 時刻
organiser-column-entry = できごと
organiser-connected = 接続中
organiser-not-connected = 切断中
organiser-not-joined = 未接続
organiser-no-show = 不戦敗
organiser-bye = 抜け番
organiser-reseat = 席順を引き直す
organiser-table-seated = 開始前
organiser-table-waiting = 参加者待ち
organiser-table-move = { $ply }手目
organiser-table-board = 実物の盤
organiser-table-done = 終局
organiser-table-void = 未了
organiser-place-left = { $place }位・残り{ $left }

## Players

organiser-add = 参加者を追加
organiser-add-text = 次に始まる回戦から出場します。この名前で最初に接続した端末が、その参加者になります。
organiser-add-now = 追加する
organiser-exchange = 席を入れ替える
organiser-exchange-detail = 回戦が始まる前に、ほかの参加者と入れ替えます
organiser-exchange-with = { $name } と入れ替える人を選んでください。
organiser-add-time = 持ち時間を足す
organiser-add-time-detail = この回戦の持ち時間に加えます
organiser-add-time-for = { $name } の持ち時間を足す
organiser-mark-no-show = 不戦敗にする
organiser-no-show-detail = この回戦は0点になり、コンピューターが代打ちします
organiser-reinstate = 復帰させる
organiser-reinstate-detail = 棄権や不戦敗を取り消します
organiser-swap = 端末を交換する
organiser-swap-detail = 別の端末から同じ名前で参加できるようにします
organiser-withdraw = 棄権にする
organiser-withdraw-detail = 以降の回戦から外します。これまでの結果は残ります

## Results

organiser-on-board = 実物の盤で対局する
organiser-on-board-detail = 画面では対局せず、運営者が結果を入力します。
organiser-enter = 結果を入力
organiser-correct = 結果を訂正
organiser-result-of = { $table }の結果
organiser-result-ends-game = このテーブルは画面で対局中です。ここで入力した結果が、その対局の代わりになります。
organiser-result-came = このテーブルはたった今終局しました。保存すると、その結果の訂正になります。
organiser-left-hint = －
organiser-reason = 理由（ログに残ります）
organiser-save-result = 結果を保存
organiser-left-missing = 残りマス数は、すべての席に数字で入力してください。
organiser-place-missing = すべての席の順位を選んでください。同じ順位は同点になります。
organiser-reason-missing = 訂正の理由を入力してください。ログに残ります。
organiser-cut-short-text = まだ行っていないラウンドがあります。現在の順位が最終結果になり、参加者は解散となります。元には戻せません。
organiser-swap-text = { $name }さんの今の端末は、対局中でも切り離されます。次に同じ名前で参加した端末が、エントリーと席を引き継ぎます。
organiser-close-game-text = このテーブルの画面での対局は閉じられ、再開できません。結果は運営者が入力します。
organiser-close-game = 対局を閉じる
