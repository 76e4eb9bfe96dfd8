night-score = { $games }局の通算
night-column-points = 勝ち点
night-game-changed = 次の対局の設定が変わりました。
night-unseated = 次の対局の設定が変わりました。今は観戦中です。
night-game-unknown = { $name } はスクリプトか古い yosumi なので、そのゲームを遊べない場合があります。先に退席させてください。
night-fewer-seats-title = そのゲームは{ $seats }人用です。変更しますか？
night-fewer-seats-text = あなたの席はそのままです。ほかの人のうち手番の遅い人は観戦に回り、席が空きしだい座ります。
night-game-has-begun = テーブルで次の対局が始まりました。
night-club = ストアと成績
night-last-club = 最後に遊んだクラブ
night-last-club-is = 最後に遊んだクラブ：{ $club }
night-last-club-about = ほかのクラブで遊ぶか、ホームクラブを選び直すまで、タイル、ストア、ハイスコアはこのクラブのものを表示します。

offer-to-lobby = ロビーに戻る
offer-stay = 次の対局も遊ぶ
offer-leave-night = 退出
offer-sit-out = 今回は休む
offer-change-game = ゲームを変更
offer-tiles = マイタイル
offer-store = HexaStore
offer-highscore = ハイスコア

text-night-type-lobby = lobby（ゲームやメンバーを変える）
text-night-change = change ゲーム・種類・持ち時間の変更
text-night-stand = stand 今回は休む
text-night-change-how = 番号を入力すると次の対局の設定が変わります。持ち時間は clock 7+3 のようにも指定できます。
text-night-no-score = 通算成績は、このテーブルで1局終わると表示されます。
text-night-no-club = クラブのページは、ロビーとメインメニューから開けます。
