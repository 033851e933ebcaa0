// All tests share one browser, and the pages that they open.
import "./page.js";
import "./listing.js";
import "./pictures.js";
import "./orders.js";
import "./pragmas.js";
