## Choosing a placement

text-pick-advice = y places { $code }. Enter: next, -: back, a number: that one, x: cancel.
text-pick-advice-one = y places { $code }. x cancels.
text-pick-fits = Fit { $number } of { $count }
text-pick-no-number = The list has no number { $number }.
text-pick-no-fit = No such placement is open. These pieces fit somewhere: { $pieces }
