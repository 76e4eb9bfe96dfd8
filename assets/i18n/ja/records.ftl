## Files

record-at = { $path }:{ $line }: { $cause }
record-about = { $path }: { $cause }
record-warning = 警告：{ $warning }
record-missing = { $path }: ファイルがありません。
record-unreadable = { $path }: 読み込めません：{ $cause }
record-unwritable = { $path } に書き込めませんでした。ファイルは元のままです：{ $cause }
record-extension = { $path }: 書き出す形式がわかるように、名前の最後を .blk、.blksgf、.png、.svg、.gif のどれかにしてください。
record-too-large = 棋譜の大きさは { $limit } MiB までです。複数のファイルに分けてください。
record-too-many-moves = 棋譜の手数は{ $limit }手までです。複数のファイルに分けてください。
record-line-too-long = 1行の長さは { $limit } KiB までです。短い行に分けてください。
file-encoding = この行は、ファイルの BOM または CA プロパティが示す文字コード（{ $encoding }）で読めません。行を直すか、正しい文字コードを指定してください。
file-not-text = テキストファイルではないか、BOM のない UTF-16 です。UTF-8 のテキストとして保存し直してください。
record-not-a-record = ヘッダーも着手もないため、棋譜として読めません。読める形式は .blk、.blksgf、.hexaflip、GPCC のコード列です。
record-newer-version = この棋譜は新しい形式（バージョン { $version }）で書かれています。読むには yosumi を更新してください。
record-newer-kept = { $path } は新しいバージョンの yosumi の棋譜なので、上書きしません。別の名前にするか、yosumi を更新してください。
record-more-warnings = ほかに警告が{ $count }件あります。

## The header

record-key-twice = 「{ $key }」は{ $first }行目にもあり、値が違います。どちらかを消してください。1つのファイルに書けるのは1局だけです。
record-option = 「{ $key }」に「{ $typed }」は使えません。使えるのは { $choices } です。
record-player-count = 参加人数が { $typed } ですが、この種目は{ $count }人です。人数を直すか、「Variant: two」「Variant: three」「Variant: duo」などの行を加えてください。
record-no-such-seat = その手番はありません。手番は 01 から { $last } です。
record-colour = 手番の行には、色（青・黄・赤・緑）、空白、名前の順に書きます。「{ $typed }」は色ではありません。
record-colour-twice = { $colour }の手番が2つあります。別々の色にしてください。
record-name-too-long = 名前は{ $limit }文字までです。
record-time-kept = 日時「{ $typed }」はあいまいか読み取れないため、そのまま残します。2026-12-25 19:07 のように書いてください。
record-controls-dropped = この行の制御文字は取り除きました。
record-out-form = 「Out」には「resigned 031」のように、resigned、time、forfeit のどれかと手数を書きます。
record-out-late = 本譜は、この「Out」の手数より前に終わっています。手数を直すか、行を消してください。
record-out-after-end = この「Out」の手数ではすでに終局しているため、この行は省きます。
record-out-nobody = 「Out」の手番には担当の対局者がいません。
record-stand-in-form = 「Stand-in」には「031 えみ」のように手数と名前を書きます。この行はそのまま残します。
record-stand-in-late = この「Stand-in」の手数まで対局が進んでいません。この行はそのまま残します。

## Moves

record-unknown-line = 「{ $typed }」は着手・コメント・ヘッダーのどれでもありません。着手は「{ $example }」のように書き、コメントは「*」で始めます。
record-bad-code = 「{ $typed }」は着手でもパスでもありません。{ $why }
record-move-extra = 「{ $typed }」には着手以外のものが含まれています。コメントは次の行に「*」を付けて書いてください。
record-wrong-ply = { $expected }手目のはずが{ $found }手目になっています。行の抜け、重複、番号の誤りを確かめてください。
record-wrong-seat = 手番 { $turn } の番ですが、手番 { $found } の着手になっています。着手の抜け、重複、手番の誤りを確かめてください。
record-illegal = 手番 { $seat } の { $code } は反則です。{ $rule }
record-skipped = 手番 { $seat } は置ける場所があるのにパスしています。1回休みとして読みます。
record-turn-missed = 手番 { $seat } は置ける場所があるのに飛ばされています。1回休みとして読みます。
record-stopped = 手番 { $seat } は置ける場所があるのにパスし、その後も置いていません。ここで置くのをやめたものとして読みます。
record-variation-ply = 「{ $typed }」から変化は始められません。ここで始められるのは001手目から{ $latest }手目です。
record-variation-empty = この変化には着手がありません。着手を加えるか、行を消してください。
record-gpcc-code = 「{ $typed }」は GPCC のコード（55u0 など。パスは 0000）ではありません。

## Pentobi's format

record-sgf-unexpected = SGF のこの位置に「{ $typed }」は書けません。
record-sgf-cut-short = 最後の「)」の前でファイルが終わっています。途中で切れている可能性があります。
record-sgf-open-value = この「[」が閉じられていません。ファイルが途中で切れている可能性があります。
record-sgf-several-games = ここから2局目が始まっています。1局ずつ別のファイルにしてください。
record-sgf-trailing = 「{ $typed }」以降は対局の最後の「)」より後ろにあるため、読み込みません。
record-sgf-turn = PL[{ $typed }] はこの対局の色ではないため、読み込みません。色は、2色の対局では B と W、それ以外では 1〜4 で指定します。
record-sgf-charset-unknown = CA[{ $label }] は不明な文字コードのため、内容から判定しました。名前やコメントが文字化けしている場合は、CA[Shift_JIS] などの標準の名前に直してください。
record-sgf-charset = CA プロパティに従って { $encoding } として読みますが、中身は UTF-8 のようです。名前やコメントが文字化けしている場合は CA[UTF-8] に直してください。
record-sgf-result = RE[{ $typed }] の勝敗が終局時の盤面と一致しません。順位は盤面に従い、RE はそのまま残します。
record-sgf-ranking = Pentobi は常にボーナスを含めた得点だけで順位を決めるため、この対局の順位が変わります：{ $ranking }。yosumi で読み込めば元の順位になります。
record-sgf-game = GM[{ $typed }] には対応していません。読めるのは、2〜4人の Blokus と Blokus Trigon、および Blokus Duo と Blokus Junior です。
record-sgf-two-moves = 1つのノードに着手が2つあります。間に「;」を入れてください。
record-sgf-square = 「{ $typed }」はこの盤のマスではありません。
record-sgf-no-piece = マス { $typed } はピースの形になっていません。
record-sgf-corners = Pentobi では色ごとに最初の角が決まっていますが、この対局は盤を回転・反転してもそれに合いません。.blk で保存してください。
record-sgf-turned = Pentobi の角の位置に合わせるため、.blksgf では盤を回転または反転します。yosumi で読み込むと元の向きに戻ります。
record-sgf-variations-lost = Pentobi では色ごとに最初の角が決まっているため、別の角から始める変化（計{ $count }手）は省きます。.blk なら残せます。
record-foreign-lost = 次の SGF プロパティは .blk に書けないため省きます：{ $names }。.blksgf なら残せます。

## The commands

record-check-finished = { $path }: { $variant }、{ $plies }手、終局：{ $result }{ $variations }
record-check-unfinished = { $path }: { $variant }、{ $plies }手、対局途中{ $variations }
record-check-variations =
    { $count ->
        [0] { "" }
       *[other] （変化{ $count }件）
    }
record-ply-past-end = { $path } は{ $plies }手までです。--ply には 0 から { $plies } を指定してください。
record-picture-only = --ply と --numbers は、画像（.png、.svg、.gif）を書き出すときだけ使えます。
record-output-failed = 出力を書き込めませんでした：{ $cause }
record-skip-reads-as-stop = 1回休みのあと、まだ置いていない色があります。.blk ではそこで置くのをやめた扱いになり、以降のパスは消えます。先にその色の次の手を入力するか、.blksgf で保存してください。

record-clock = 持ち時間：{ $clock }
record-computer = { $name }：コンピューター（レベル { $level }）
record-computer-stands-in = { $name }：コンピューターが代打ち（レベル { $level }）
record-seconds = { $seconds }秒
record-time-used = 消費時間 { $used }
record-time-left = 残り { $left }
record-time-used-left = 消費時間 { $used }、残り { $left }

record-picture-lacks-font = このパソコンには「{ $letters }」を表示できるフォントがないため、画像では四角になります。Noto Sans CJK などのフォントをインストールするか、見る側のフォントを使う .svg で書き出してください。
record-picture-failed = 画像を作れませんでした：{ $cause }

replay-heading = { $first } 対 { $second }
replay-tiles-left = 手持ち { $count } 枚
replay-named-tile = { $name } { $values }
replay-export-png = 画像を書き出す
replay-export-gif = アニメーションを書き出す
replay-main-line-only = この棋譜には変化がありますが、再生するのは本譜だけです。
replay-picture-only = これは HexaFlip の棋譜なので、画像としてだけ書き出せます。.png、.svg、.gif のどれかで終わるファイル名を指定してください。
replay-hint = Enter 進む　- 戻る　start　end　auto 再生　save 名前.png　quit　help
replay-help = 「go 12」でその手へ、「next 5」「back 5」でまとめて移動します。「auto 2」は2秒ごとに1手進めます。「numbers」で手順の番号を表示します。「save ファイル名」は、局面を .png か .svg に、対局全体を .gif に書き出します。
replay-unknown-command = HexaFlip の棋譜は再生できますが、編集はできません。コマンドは「help」で確認できます。
