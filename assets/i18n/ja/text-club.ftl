# Text mode: the club, accounts, tiles and the store.

## Menus

text-menu-highscore = ハイスコア
text-menu-tournament-how =
    大会に出るには、「参加する」で主催者のマシンを選びます。各ラウンドの席には自動で案内されます。

    大会を開くには、このメニューを終了して、たとえば次のように入力します。

      yosumi tournament run --event 冬季杯 --rounds 4 --web 8080

    主催者ができる操作は「yosumi tournament --help」で確認できます。

text-form-club-failed = { $why }このマシンでホストするには、「テーブル」を変えてください。

text-join-home = ホームクラブ
text-join-as-guest = ゲストの { $name } として参加します（name で変更）。
text-join-as-account = サインイン中のクラブでは { $account }、ほかではゲストの { $name } として参加します（name で変更）。
text-join-how =
    番号か、ホストの画面にあるアドレスを入力してください。0 で戻ります。
    観戦は watch 1、そのホストのクラブにサインインして参加は signin 1。
    { $who }

## The club and the account

text-club-about = クラブは、アカウント、ハイスコア、HexaFlip のタイルを保管します。仲間のひとりが「yosumi club」を実行し、ほかの人がそこをホームクラブにすると共有できます。
text-club-guest = サインインしていません（ゲスト）
text-club-signed-in-as = { $name } でサインイン中（終了するまで）
text-club-remembered-as = { $name } でサインイン中
text-club-sign-in = サインイン／アカウント作成
text-club-move-home = ホームクラブを選ぶ
text-club-pick-hint = 番号かアドレスを入力してください。このマシンのクラブは own、0 で戻ります。
text-club-ask-home-anyway = それでもホームクラブにしますか？（y/n）
text-club-yes-or-no = y か n を入力してください。
text-club-ask-name = アカウント名。新しい名前なら作成します（Enter だけで戻る）：
text-club-ask-password = { $name } のパスワード（Enter だけで中止）：
text-club-ask-new-password = 新しいパスワード（{ $count }文字以上。Enter だけで中止）：
text-club-ask-again = 確認のため、もう一度入力してください：
text-club-ask-remember = このマシンにサインインを記憶しますか？共用のマシンなら n にしてください。（y/n）
text-club-given-up = サインインを中止しました。
text-club-ask-old-password = 現在のパスワード（Enter だけで中止）：
text-club-password-unchanged = パスワードは変更していません。
text-club-password-changed = パスワードを変更しました。ほかのマシンはすべてサインアウトされます。
text-club-offer-sign-in = 「{ $name }」はそのクラブのアカウント名です。サインインしますか？（y/n）
text-club-needs-account-flag = { $why }サインインするには --account 名前 を使います。
text-club-needs-create-flag = このクラブに「{ $name }」というアカウントはありません。名前を確かめるか、--create-account を付けてください。
text-club-going-on = { $why }サインインせずに続けます。

## Highscore

text-scores-heading = { $list }　{ $order }
text-scores-by-points = ポイント順
text-scores-by-wins = 勝利数順
text-scores-hint = 1 { $game }　2 { $order }　3 自分の履歴　4 別のクラブ　0 戻る
text-scores-other-club = どのクラブのハイスコアを見ますか？
text-scores-history = { $game } 最近の対局
text-scores-no-history = まだありません。ほかのアカウントとの対局と、ゲストのいないコンピューターとの対局が記録されます。

## Tiles and the store

text-tiles-heading = マイタイル：全{ $count }枚　残高 { $points } ポイント
text-tiles-need-account = タイルを集めるにはアカウントが必要です。作成すると13枚もらえます。
text-tiles-bought = 「{ $tile }」を買いました。
text-tiles-staked = 現在、タイルを賭けた対局中です。
text-tiles-new = 新着
text-go-on = Enter で次へ進みます。
text-tiles-hint = 強い順に並んでいます。x2 は2枚持っているという意味です。
text-tiles-pages = { $page } / { $count } ページ　Enter 次へ　- 前へ　0 戻る
text-tiles-foot =
    { $hint }
    { $turning }
text-store-heading = HexaStore：残高 { $points } ポイント
text-store-heading-guest = HexaStore：サインインして HexaFlip で勝つとポイントがたまります
text-store-hint = 買うには、タイルの番号か名前を入力します。x1 は持っている枚数です。
text-store-price = { $price }pt
text-store-no-such-tile = 「{ $typed }」というタイルはありません。名前か、1〜{ $most } の番号で指定してください。
