import{Ub as o,hb as r}from"./chunk-ULBYIJYA.js";function u(e){r(()=>(o.value=e,()=>{o.value=null}),Object.values(e))}export{u as a};
