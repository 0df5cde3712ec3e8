// Jest loads this in place of every stylesheet.
module.exports = {};
