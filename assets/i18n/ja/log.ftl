crash-report = yosumi は内部の不具合（{ $place }）のため停止しました。受理された手は失われていません。もう一度起動してください（ホストは --resume を付けます）。不具合を報告する際は、ログ { $path } を添付してください。
log-flag-verbose = ログを詳しくし、標準エラーにも出します。ログはデータフォルダーの logs にあります

garbled-transport = 接続が TLS またはフレームの規則に反しています: { $cause }
garbled-frame = 種類 { $kind } のメッセージを読み取れません: { $cause }
garbled-unexpected = 種類 { $kind } のメッセージが予期しない時点で届きました
garbled-reply = クラブの応答が要求と対応していません
garbled-signature = 卓の状態がホストの署名と一致しません
garbled-game = 種類 { $kind } の対局をルールどおりに再生できません
