ui-built-without-window = このビルドにはウィンドウがありません。
ui-text-instead = { $why }テキストモードで続けます。
ui-none-needs-command = --ui none は host と join でのみ使えます。

## Wrong calls

cli-empty-name = { $flag } には、見える文字を1文字以上入れてください。
cli-too-many-bots = --bots { $bots } は多すぎます。このテーブルに入れるのは { $most } 人までです。--ui none を付けない限り、あなたも1席を使います。
cli-from-needs-blokus = --from で続けられるのはブロックスの対局です。HexaFlip の棋譜には手札がないため、ホストだったマシンで --resume を使ってください。
cli-games-needs-none = --games は着席しないホスト用です。--ui none を付けてください。
cli-none-needs-player = --ui none では着手する人がいません。--bot LEVEL、--engine COMMAND、--watch のどれかを付けてください。
cli-trust-needs-text = ウィンドウでは鍵の変更を画面で確認します。--trust-new-key か --ui window を外してください。
cli-resume-keeps-rules = 再開する対局は、元のルール・対局者・設定のままです。変えられるのは --password だけです。
cli-unknown-argument = 「{ $typed }」はここでは使えません。
cli-unknown-command = 「{ $typed }」というコマンドはありません。
cli-missing-argument = このコマンドには { $missing } も必要です。
cli-takes-no-value = { $flag } に値は付けられません。
cli-needs-value = { $flag } には値が必要です。
cli-given-twice = { $flag } は1回しか指定できません。
cli-conflict = { $flag } は { $other } と同時には使えません。
cli-not-a-choice = 「{ $typed }」は { $flag } に指定できません。{ $choices } から選んでください。
cli-bad-value = 「{ $typed }」は { $flag }（{ $help }）に指定できません。
cli-not-unicode = Unicode として読めない引数があります。
cli-did-you-mean = { $cause }{ $similar } のことですか？
cli-see-help = { $cause }使い方は「{ $command } --help」で確認できます。

## Help

cli-heading-usage = 使い方
cli-heading-commands = コマンド
cli-heading-arguments = 引数
cli-heading-options = オプション
cli-heading-common = 共通オプション

cli-about = ネットワークでブロックスと HexaFlip：対局、棋譜、検討。コマンドを省くとメニューを、棋譜のファイルだけを渡すとその棋譜を開きます。
cli-about-host = テーブルを開いて着席する
cli-about-join = ホストに参加する、または自分の席に戻る
cli-about-check = 棋譜を検査して結果を表示する
cli-about-show = 棋譜の局面を表示する
cli-about-moves = 棋譜の局面で置ける手を一覧する
cli-about-convert = 棋譜を .blk や .blksgf に、局面を .png や .svg に、対局を .gif に書き出す
cli-about-edit = 棋譜を入力・再生・検討する
cli-about-analyse = 対局を検討し、一手ごとの評価と理由を示す
cli-about-gtp = ほかのプログラム用の思考エンジンになる（Pentobi 方言の GTP）
cli-about-help = コマンドのヘルプを表示する

cli-examples =
    例:
      yosumi host --name Aki       1台で
      yosumi join 192.168.1.20     ほかのマシンで
      yosumi host --bots 3         コンピューターと対局
cli-examples-host =
    例:
      yosumi host --name Aki --clock 10+5    4人、持ち時間あり
      yosumi host --variant duo --bots 1     コンピューターとデュオ
      yosumi host --ui none                  テーブルを次々に開くサーバー
      yosumi host --game hexaflip --account Aki --club 192.168.1.20
      yosumi host --resume                   異常終了や停電のあとに
cli-examples-join =
    例:
      yosumi join 192.168.1.20 --name Bo
      yosumi join "[fd00::5]:24420" --watch
      yosumi join club.local --bot 7 --ui none

cli-flag-data = データの保存先。棋譜は DIR/records に入る。既定は OS のデータフォルダー
cli-flag-lang = 言語。既定は設定、なければシステムの言語
cli-flag-ui = 既定は、画面があればウィンドウ、入力がパイプならテキスト
cli-flag-bind = このアドレスだけで待ち受ける（YOSUMI_BIND でも可）。既定はすべて。ループバックでは告知も探索もしない
cli-flag-port = 待ち受けるポート（YOSUMI_PORT でも可）。0 なら空きを選ぶ。既定は 24420
cli-flag-help = このヘルプを表示する
cli-flag-version = バージョンを表示する

cli-flag-name = テーブルと棋譜での名前
cli-flag-colour = 希望する色：青・黄・赤・緑
cli-flag-password = テーブルのパスワード。YOSUMI_PASSWORD ならプロセス一覧に出ない
cli-flag-seed = コンピューターの着手を再現できるようにする

cli-host-game = 遊ぶゲーム。既定は blokus
cli-host-variant = classic（既定）は4人、two は2人で2色ずつ、three は3人で4色目を共有、teams は向かい合う2人がペア、duo は小さい盤で2人、junior はやさしいピースの duo。trigon、trigon-two、trigon-three は三角形のピースで、順に4人、2人、3人
cli-host-corners = 開始する角を席ごとに決めるか（トライゴンを除く）。既定は fixed
cli-host-scoring = advanced では全ピースを置くとボーナス（ジュニアを除く）。既定は basic
cli-host-order = 手番の決め方。既定はホストから参加順
cli-host-event = 棋譜の大会名
cli-host-place = 棋譜の場所
cli-host-bots = 最後の N 人をコンピューターにする
cli-host-bot = コンピューターの強さ（1〜9、またはヒヨコ〜ドラゴンの名前）。既定は 5（キツネ）
cli-host-hints = どの対局者もコンピューターのヒントを使えるようにする
cli-host-clock = 持ち時間（分）と1手ごとの加算（秒）。例：10+5
cli-host-games = --ui none で、N 局を行って終了する
cli-host-resume = データフォルダーにある未完了の対局を再開する
cli-host-from = 棋譜の続きから対局する。このマシンが参加した対局なら鍵で、それ以外は名前で席を決める

cli-join-address = IPv4・IPv6 アドレスまたはホスト名。ポートは省略できる
cli-join-table = 友だちと同じテーブルを名前で指定する。既定は空きのある最も古いもの、または一覧から選択
cli-join-watch = 観戦する
cli-join-engine = このコマンドで起動する GTP エンジンが、この席を打つ
cli-join-bot = この席をコンピューターが打つ（強さは 1〜9、またはヒヨコ〜ドラゴンの名前）
cli-join-trust-new-key = ホストの鍵が変わっていても確認せずに続ける。テキストモードになる

cli-flag-record = .blk か .blksgf のファイル、または GPCC デュオのコードの並び
cli-flag-ply = N 手目まで進めた局面。既定は最終局面
cli-flag-numbers = 各ピースに手数を表示する
cli-check-files = 検査する棋譜
cli-check-json = 1行に1つの JSON オブジェクトで出力する
cli-convert-output = 拡張子で形式が決まる

cli-flag-threads = 探索に使うスレッド数。既定はコアの数
cli-analyse-out = 解析結果、悪手へのコメント、より良い変化を加えた棋譜の保存先
cli-analyse-simulations = 1手ごとに行うシミュレーションの回数
cli-gtp-scripts = 標準入力の代わりに読み込むコマンドのファイル
cli-gtp-game = classic・classic_2・classic_3・duo・junior・trigon・trigon_2・trigon_3・teams のどれか（略して c・c2・c3・d・j・t・t2・t3）
cli-gtp-config = 最初にこのファイルのコマンドを実行する（応答は出力しない）
cli-gtp-showboard = 局面が変わるたびに盤面を標準エラー出力に表示する
cli-gtp-color = 盤面を色付きで表示する
cli-gtp-quiet = 標準エラー出力にはエラーだけを書く
cli-gtp-book = Pentobi 用スクリプトとの互換用（yosumi は定石データを使わない）
cli-gtp-noresign = Pentobi 用スクリプトとの互換用（yosumi は投了しない）
cli-gtp-level = 強さ（1〜9）
cli-gtp-move-time = 強さの代わりに、1手の思考時間の上限を指定する
cli-gtp-seed = 強さを指定して1スレッドなら、同じシードで毎回同じ手になる

## Accounts, tiles and the manual

cli-needs-account = --create-account と --remember は --account 名前 と一緒に使います。
cli-account-unused = --account を使えるのは、メニューと host、join、scores、tiles、store です。ここでは外してください。
cli-account-is-name = アカウントはその名前で対局します。--name を外してください。
cli-account-needs-seat = --ui none のホストは席に着きません。--account を外してください。
cli-club-needs-new-table = --club はそのクラブに新しいテーブルを開いて着席するもので、--ui none、--resume、--from とは併用できません。クラブでの対局に戻るには、そのアドレスに join してください。
cli-hosting-here = このマシンのアカウントを使って、このマシンでホストします。ホームクラブにテーブルを開くには --club { $address } を付けてください。
cli-not-signed-in = このクラブにサインインしていません。--account 名前 を付けてください。
cli-store-how = 買うには yosumi store --buy 番号　x1 は持っている枚数です。
cli-flag-account = このアカウントでサインインする。記憶されていなければ、パスワードを YOSUMI_ACCOUNT_PASSWORD から読むか、入力を求める
cli-flag-create-account = アカウントがなければ、確認せずに作成する
cli-flag-remember = このマシンにサインインを記憶する
cli-about-tiles = 持っている HexaFlip のタイルと、その増減を表示する
cli-about-store = HexaStore を表示する、またはタイルを買う
cli-store-buy = この番号か名前のタイルを買う
cli-about-completions = シェル用の補完スクリプトを出力する
cli-completions-shell = bash、elvish、fish、powershell、zsh のいずれか
cli-about-manual = man ページを出力する。読むには yosumi manual | man -l -
cli-heading-status = 終了ステータス
cli-status = 成功は 0、失敗は 1、呼び出しの誤りは 2。エラーと警告は標準エラー出力に書き出す。
