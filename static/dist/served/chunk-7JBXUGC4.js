import{Ab as o,hb as t}from"./chunk-ULBYIJYA.js";var n=80;function f(e,r){t(()=>{if(!e||o())return;let i=setTimeout(r,n,e);return()=>clearTimeout(i)},[e])}export{f as a};
