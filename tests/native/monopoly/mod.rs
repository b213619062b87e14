mod counts_forms;
mod counts_text;
mod exact;
mod forecast;
mod outlook;
mod ring;
mod simulate;
mod support;
