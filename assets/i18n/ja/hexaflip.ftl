# HexaFlip's rules and records.

# The names themselves are in assets/hexaflip/tiles.txt.
hexaflip-tile-name = { $japanese }
hexaflip-tier-common = コモン
hexaflip-tier-uncommon = アンコモン
hexaflip-tier-rare = レア
hexaflip-tier-epic = エピック
hexaflip-tier-legendary = レジェンド

hexaflip-values-form = タイルは、1〜10 の数6つを右上から時計回りに 7,2,10,4,4,1 のように書きます。
hexaflip-no-such-cell = そのマスはありません。マスは 1〜25 です。
hexaflip-cell-taken = マス { $cell } は埋まっています。空いているマスを選んでください。
hexaflip-not-in-hand = そのタイルは手札にありません。
hexaflip-hand-size = 手札はちょうど { $needed } 枚にしてください。
hexaflip-not-owned = 手札にできるのは、持っているタイルを持っている枚数までです。
hexaflip-no-such-trophy = 戦利品は、負けた側が持ち込んだ手札から選びます。
hexaflip-not-begun = 対局は、両者が手札を選び終えると始まります。
hexaflip-no-takebacks = 置いたタイルは相手に見えてしまうため、このゲームに待ったはありません。

## Records

hexaflip-record-move = 「{ $typed }」は「13 7,2,10,4,4,1」のようなマスとタイルの組ではありません。{ $why }
hexaflip-record-players = 参加人数が { $typed } になっていますが、HexaFlip は2人用です。直すか、この行を消してください。
hexaflip-record-after-out = 「Out」の行で対局が終わったあとに着手があります。その行の手数を直すか、この着手を消してください。
hexaflip-record-trophy-left-out = 「Trophy」の行は読み飛ばします。{ $why }
hexaflip-record-early-trophy = まだ勝敗が決まっていません。
hexaflip-record-not-blokus = これは HexaFlip の棋譜です。ここで使えるのはブロックスの棋譜だけです。この棋譜は「yosumi edit」で再生できます。
hexaflip-record-tiles = 盤上 { $owned } 枚、手札 { $left } 枚
hexaflip-record-trophy = 戦利品：{ $tile }

## At a table in text mode

hexaflip-text-pick-first = 先手：手札を { $count } 枚選びます。
hexaflip-text-pick-second = 後手：手札を { $count } 枚選びます。
hexaflip-text-pick-stakes = 負けると1枚取られます。
hexaflip-text-pick-limit = { $minutes }分以内です。
hexaflip-text-pick-page = { $page }/{ $pages } ページ（Enter で次）
hexaflip-text-pick-ready = { $name } さん、best でおまかせ。番号で印（*）を付け外しして y で決定。
hexaflip-text-pick-count = { $needed } 枚のうち { $marked } 枚に印。番号で付け外し、best でおまかせ。
hexaflip-text-column-owned = 盤上
hexaflip-text-column-hand = 手札
hexaflip-text-state-picking = 選択中
hexaflip-text-hand = 手札
hexaflip-text-trophies = 負けた側の手札
hexaflip-text-legend = [B] 直前の手  *B* 返ったタイル
hexaflip-text-tile = { $name }（{ $values }）
hexaflip-text-played = { $name } がマス { $cell } に置きました。
hexaflip-text-flipped = { $name } がマス { $cell } に置き、{ $cells } を返しました。
hexaflip-text-your-turn = { $status }　タイルの文字を入力（help で説明）
hexaflip-text-place = { $tile }を置くマスの番号を入力。+1 は返せる枚数です。
hexaflip-text-waiting = { $status }　タイルの文字を入力すると下見できます。
hexaflip-text-planning = { $status }　{ $tile } を選んでいます。
hexaflip-text-hint = コンピュータなら、タイル { $letter } をマス { $cell } に置きます。
hexaflip-text-no-tile = 先にタイルを文字で選んでください。「c 13」のようにまとめても入力できます。
hexaflip-text-move-form = 着手は、タイルの文字とマスの番号を「c 13」のように入力します。
hexaflip-text-ask-trophy = { $verdict }戦利品を文字で選ぶか、best でおまかせ。
hexaflip-text-take = { $tile }をもらいますか？ y で決定、文字で選び直し。
hexaflip-text-waiting-trophy = { $verdict }。戦利品を選んでいます。
hexaflip-text-help =
    手札を選ぶ
      best          強い順におまかせで決定
      3 14   1-5    その番号の印を付け外し（x で全部外す、Enter で次のページ）
      y             印の付いたタイルで決定
    タイルを置く
      c             タイル c を選ぶ。各マスに返せる枚数が出る（x でやめる）
      13            選んだタイルをマス 13 に置く
      c 13          まとめて入力
    見る
      board 盤   moves 棋譜   numbers 手数   info 接続先   rules ルール
    対局中
      pause 一時停止   resume 再開   resign 投了   hint ヒント（許可時）
      leave メニューへ（席は残る）   quit 終了
    { $shared }
    { "" }
hexaflip-text-rules =
    遊び方
      タイルの6つの辺には 1〜10 の数があります。タイルは回せません。
      1. 手札を選びます。先手は 13 枚、後手は 12 枚で、相手には見えません。
      2. 交互に、空いているマスへタイルを1枚置きます。
      3. 隣にある相手のタイルは、接する辺で自分の数のほうが大きければ
         自分のものになります。同じ数では返せません。

         /3   3\ /1   7\      黄が右のタイルを置いたところです。
        |3 *Y* 3|4 [Y] 2|     4 は 3 より大きいので、左も黄になりました。
         \3   3/ \4  10/      返されたタイルから連鎖はしません。

      盤が埋まったとき、25 枚のうち多くを持っているほうの勝ちです。
      投了と時間切れは負けです。

    タイルとポイント
      アカウント同士の対局では、親善対局でなければ、勝者が相手の手札から1枚を
      もらいます。勝つと得られるポイントで、HexaStore のタイルが買えます。
      ゲストは貸し出しのタイルで遊び、タイルの増減はありません。
    { "" }
