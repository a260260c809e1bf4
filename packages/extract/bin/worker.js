// The command's pool looks for its workers' script here.
require('./bundle.js').run('worker');
