crash-report = yosumi stopped because of a fault of its own, at { $place }. No accepted move is lost: start it again, with --resume for a host. Please report the fault, and attach the log { $path }
log-flag-verbose = Log in more detail, and to stderr too. The log is in the data folder, under logs

garbled-transport = the connection broke a rule of TLS or of framing: { $cause }
garbled-frame = a message of kind { $kind } does not decode: { $cause }
garbled-unexpected = a message of kind { $kind } does not fit at this point
garbled-reply = the club's reply does not answer the request
garbled-signature = a table's state is not what its host signed
garbled-game = a game of kind { $kind } does not replay by the rules
