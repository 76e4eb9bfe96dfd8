# A tournament's roster.

## The file

roster-unreadable = 名簿 { $path } を読めません（{ $cause }）。ファイル名を確かめてください。
roster-empty = { $path } に名前がありません。「名前」という見出しの列に、1行に1人ずつ書いてください。
roster-old-workbook = .xls 形式か、パスワード付きのブックです。パスワードを外し、.xlsx、.ods、CSV のいずれかで保存してください。
roster-damaged-workbook = .xlsx や .ods のブックとして読めません（{ $cause }）。表計算ソフトで開き、参加者のシートを CSV で保存してください。
roster-too-large = 名簿としては大きすぎます。上限は { $megabytes } MiB、{ $rows }行、{ $columns }列、{ $cells }セルです。名前だけを新しいファイルにコピーしてください。
roster-workbook-too-large = 名簿としては大きすぎます。上限は展開後 { $megabytes } MiB、{ $sheets }シートです。名前だけを新しいファイルにコピーしてください。

## A row at fault

roster-encoding = この行に読めない文字があります。名簿を「CSV UTF-8」形式で保存し直してください。
roster-twice = 「{ $name }」は { $earlier } 行目にもあり、行の内容が違います。同じ人なら片方を削除してください。別の人なら、大文字・小文字や全角・半角以外でも区別できる名前にしてください。
roster-maybe-total = 「{ $name }」は合計か注記の行かもしれません。その場合は行を削除してください。参加者なら、行をほかの参加者の間に移すか、`yosumi tournament add` で登録してください。
roster-runs-on = セルが次の行まで続いています。引用符を閉じるか、名前の中の改行を取り除いてください。
roster-extra-cells = 見出しは{ $headings }列ですが、この行は{ $cells }列あります。区切り文字を含むセルは引用符で囲んでください。
roster-no-name = この行に名前がありません。名前を入れるか、行を削除してください。
roster-long-name = 名前は{ $most }文字までです。短くしてください。
roster-formula-error = { $name } は名前ではなく、表計算ソフトのエラーです。セルを直して保存し直してください。

## What was read

roster-read = 名簿から{ $count }人を読み込みました。最初は { $line } 行目の「{ $first }」です。
roster-note-sheet = シート「{ $name }」から読み込みました。ほかのシートは使っていません。
roster-note-encoding = このファイルには文字コードの指定がありません。「{ $name }」が文字化けしていたら、「CSV UTF-8」形式で保存し直してください。
roster-note-above = それより上の{ $count }行は、表題や見出しとして扱いました。
roster-note-repeat = { $line } 行目は除きました。「{ $name }」は { $earlier } 行目にあります。
roster-note-total = { $line } 行目は除きました。「{ $name }」は合計か注記の行です。
roster-note-namesake = { $line } 行目は「{ $name }」として登録します。名前はあとで変更できます。
roster-note-accents = { $line } 行目の「{ $name }」は、アクセント記号だけが違う「{ $entered }」とは別の人として登録します。同じ人なら、片方を棄権にしてください。
roster-note-more = 同様のお知らせが、ほかに{ $count }件あります。
roster-new = このうち未登録は{ $count }人です。

## Questions

roster-ask-sheet = 参加者の一覧は、どのシートにありますか？
roster-ask-columns = 参加者の名前は、どの列にありますか？
roster-ask-first = 最初の参加者はどれですか？ それより上の行は除きます。
roster-ask-player = { $line } 行目の「{ $name }」は参加者ですか？
roster-ask-same = 「{ $name }」が { $earlier } 行目と { $line } 行目にあり、行の内容が違います。同じ人ですか？
roster-ask-accents = { $line } 行目の「{ $name }」は、登録済みの「{ $entered }」とアクセント記号だけが違います。同じ人ですか？
roster-is-player = 参加者です
roster-is-no-player = 参加者ではないので除く
roster-is-one = 同じ人
roster-is-two = 別の人
roster-sheet = { $name }：{ $first }（{ $rows }行）
roster-column = { $letter }：{ $cells }
roster-line = { $line } 行目：{ $name }
roster-choose-two = 姓と名が別の列にあるときは、書く順に2つ選んでください。
roster-other-columns = 名前は別の列にある、または姓と名が2つの列に分かれている
roster-continue = 次へ
roster-type-columns = 列の記号を入力してください。姓と名が別の列にあるときは、A,B のように書く順に2つ入力します。
roster-type-line = 行の番号を入力してください。
roster-type-number = 番号で答えてください。
roster-no-such-answer = 「{ $typed }」は選択肢にありません。
roster-not-answered = 名簿についての質問に回答がなかったため、誰も登録していません。

## For a script, in place of a question

roster-name-column-help = 名簿で名前がある列（見出し、列の記号、番号のいずれか）。「姓,名」のように2つ指定するとつなげます
roster-which-sheet =
    { $path }：参加者の一覧がどのシートにあるか判断できません。
    { $sheets }
    --name-column '{ $first }!' のようにシートを指定してください。列も指定するときは、! のあとに続けます。
roster-which-column =
    { $path }：名前がどの列にあるか判断できません。
    { $columns }
    --name-column で、見出しか列の記号を指定してください。姓と名が別の列にあるときは、コンマで区切って2つ指定します。
roster-which-row =
    { $path }：{ $line } 行目の「{ $name }」が見出しか参加者か判断できません。
    { $columns }
    --name-column で、名前の列の見出しか、最初の参加者のセルを指定してください。この行が参加者なら --name-column { $with }、次の行からなら --name-column { $without } です。姓と名が別の列にあるときは、コンマで区切って2つ指定します。
roster-no-such-column =
    { $path } に「{ $typed }」という列はありません。
    { $columns }
    --name-column には、見出し、列の記号、番号のいずれかを指定します。2つのときはコンマで区切ります。

## Lists

roster-lines =
    { $first }
    { $next }
roster-listed = {"  "}{ $item }
roster-numbered = {"  "}{ $key }: { $item }

## The settings file's limit
