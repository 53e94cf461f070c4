package command

// ChooseKeys opens the dialog that rebinds keys.
const ChooseKeys Name = "choose_keys"
